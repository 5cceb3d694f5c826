import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  clickToken,
  drag,
  dragToken,
  openTab,
  openTable,
  screenPoint,
  screenshot,
  targetToken,
} from "../../foundry/ui/kit/harness.js";
import { eventually } from "../../foundry/ui/kit/kit.js";
import { sampleTable } from "../screens/fixture/world.js";

const inSight = () => canvas.tokens.placeables.filter(({ visible }) => visible).map(({ name }) => name);
const selected = () => canvas.tokens.controlled.map(({ name }) => name);
const targets = () => [...game.user.targets].map(({ name }) => name);
const placeOf = (name) => ["x", "y"].map((axis) => canvas.scene.tokens.getName(name)._source[axis]);
const clickAt = async (page, point) => page.click("#board", { position: await screenPoint(page, point) });
const dragOver = async (page, from, to) => drag(page, await screenPoint(page, from), await screenPoint(page, to));

describe.each([13, 14])("the map in v%i", (generation) => {
  let table, gm, player;
  beforeAll(async () => {
    table = await openTable(sampleTable(generation));
    [gm, player] = [await table.join("Gamemaster"), await table.join("Player")];
  });
  afterAll(() => table.close());

  test("is drawn before the game is ready", async () => {
    expect(await gm.evaluate(() => heard)).toEqual(["canvasReady", "ready"]);
  });

  test("hides from a player what is hidden or behind a closed door", async () => {
    await eventually(gm, inSight).toEqual(["Ada", "Wolf", "Bear", "Ghost"]);
    await eventually(player, inSight).toEqual(["Ada", "Wolf"]);
    await clickAt(gm, { x: 600, y: 350 });
    await eventually(player, inSight).toEqual(["Ada", "Wolf", "Bear"]);
  });

  test("selects by click, shift-click and box, and only what the user owns", async () => {
    await clickToken(gm, "Ada");
    await clickToken(gm, "Bear", { modifiers: ["Shift"] });
    expect(await gm.evaluate(selected)).toEqual(["Ada", "Bear"]);
    for (const page of [gm, player]) await dragOver(page, { x: 150, y: 50 }, { x: 550, y: 450 });
    expect(await gm.evaluate(selected)).toEqual(["Ada", "Wolf"]);
    expect(await player.evaluate(selected)).toEqual(["Ada"]);
    expect(await gm.evaluate(() => heard)).toEqual(
      expect.arrayContaining(["hoverToken Ada true", "controlToken Bear false"]),
    );
  });

  test("targets by T and by a double right-click", async () => {
    await targetToken(player, "Wolf");
    await targetToken(player, "Bear", { add: true });
    expect(await player.evaluate(targets)).toEqual(["Wolf", "Bear"]);
    await clickToken(player, "Ada", { button: "right", clickCount: 2 });
    expect(await player.evaluate(targets)).toEqual(["Ada"]);
    await eventually(gm, () => [...game.users.getName("Player").targets].map(({ name }) => name)).toEqual(["Ada"]);
    expect(await gm.evaluate(targets)).toEqual([]);
  });

  test("drags a snapped preview, and moves the token for everyone", async () => {
    await dragToken(player, "Ada", { right: 1.2, down: 0.9 }, async () => {
      await eventually(player, () => heard.at(-1)).toBe("preview 300");
      expect(await player.evaluate(placeOf, "Ada")).toEqual([200, 300]);
    });
    await eventually(gm, placeOf, "Ada").toEqual([300, 400]);
    await player.keyboard.press("ArrowUp");
    await eventually(gm, placeOf, "Ada").toEqual([300, 300]);
  });

  test("starts an encounter from the HUD, and shows it in the tab, the pop-out and on the tokens", async () => {
    await clickToken(gm, "Wolf", { button: "right" });
    await gm.getByLabel("Toggle Combat State").click();
    const popout = await openTab(gm, "combat", { popOut: true });
    const tab = await openTab(player, "combat");
    await popout.getByText("Not Started").waitFor();
    await gm.evaluate(() => game.combat.update({ round: 1, turn: 0 }).then(Boolean));
    for (const tracker of [tab, popout]) await tracker.getByText("Round 1").waitFor();
    await eventually(player, () => game.combat.combatant.token.object.turnMarker.visible).toBe(true);
    await gm.evaluate(() => canvas.scene.tokens.getName("Wolf").actor.toggleStatusEffect("dead").then(Boolean));
    await eventually(gm, () => canvas.scene.tokens.getName("Wolf").object.effects.children.length).toBe(1);
    await screenshot(gm, `stand-in-map-${generation}`);
    await popout.getByLabel("Close Window").click();
  });

  test("lets the GM draw, drag and delete a wall", async () => {
    const added = () => canvas.scene.walls.contents.slice(3).map(({ c }) => c);
    await gm.getByLabel("Draw Walls").click();
    await dragOver(gm, { x: 703, y: 598 }, { x: 899, y: 604 });
    await eventually(gm, added).toEqual([[700, 600, 900, 600]]);
    await dragOver(gm, { x: 800, y: 600 }, { x: 800, y: 500 });
    await eventually(gm, added).toEqual([[700, 500, 900, 500]]);
    await clickAt(gm, { x: 800, y: 500 });
    await gm.keyboard.press("Delete");
    await eventually(player, added).toEqual([]);
    await gm.getByLabel("Select Tokens").click();
  });

  test("makes a token of a dropped actor, and deletes it", async () => {
    const actors = await openTab(gm, "actors");
    await actors
      .getByText("Wolf")
      .dragTo(gm.locator("#board"), { targetPosition: await screenPoint(gm, { x: 440, y: 560 }) });
    await eventually(player, () => canvas.tokens.placeables.slice(4).map(({ x, y }) => [x, y])).toEqual([[400, 500]]);
    await clickAt(gm, { x: 450, y: 550 });
    await gm.keyboard.press("Delete");
    await eventually(player, () => canvas.tokens.placeables.length).toBe(4);
  });

  test("views a scene alone, and activates it for everyone", async () => {
    const scenes = await openTab(gm, "scenes");
    await scenes.getByText("Cellar").click();
    await eventually(gm, () => [canvas.scene.name, game.scenes.active.tokens.contents[0].object]).toEqual([
      "Cellar",
      null,
    ]);
    expect(await player.evaluate(() => canvas.scene.name)).toBe("Yard");
    await scenes.getByText("Activate").click();
    await eventually(player, () => canvas.scene.name).toBe("Cellar");
  });
});

test("a token dragged on hexes lands in the middle of one", async () => {
  const table = await openTable(sampleTable(13, 2));
  try {
    const gm = await table.join("Gamemaster", { colorScheme: "light" });
    await dragToken(gm, "Ada", { right: 0.3, down: -2.2 });
    // Odd rows are pushed on by half a hex, so row 1 has a centre at (250, 144.3).
    await eventually(gm, placeOf, "Ada").toEqual([200, 87]);
    await screenshot(gm, "stand-in-hexes");
  } finally {
    await table.close();
  }
});
