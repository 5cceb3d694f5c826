import { expect, onTestFinished, test } from "vitest";
import { PLAIN_DICE } from "../../host/loaded-dice.js";
import { foe, hero } from "../kit/kit.js";
import {
  atRest,
  choose,
  inspect,
  joinTracker,
  lacks,
  openFightTable,
  press,
  rowOf,
  scriptDice,
  shows,
  SLOW,
} from "./kit/kit.js";

const RING = [-2, -1, 0, 1, 2]
  .flatMap((x) => [-2, -1, 0, 1, 2].map((y) => [10 + x, 10 + y]))
  .filter(([x, y]) => x !== 10 || y !== 10);

const goblins = RING.slice(0, 20).map((at, index) => foe(`Goblin ${index + 1}`, at, { kind: "Goblin" }));
const ORDERS = { system: { orders: { defend: "never", dive: "never" } } };

test("twenty goblins are grouped in one click, and their round takes two", { timeout: SLOW }, async () => {
  const table = await openFightTable({
    fighters: [hero("Odo", [10, 10], "Ana", ORDERS), ...goblins, foe("Ogre", [20, 20])],
  });
  onTestFinished(table.close);
  const [gm, ana] = [await joinTracker(table, "GM"), await joinTracker(table, "Ana")];
  const page = gm.page();
  const horde = rowOf(gm, "Goblin horde");
  await scriptDice(page, PLAIN_DICE);

  await shows(gm, /Goblin ×20/);
  await inspect(page, "#combat", "tracker-offer");
  await press(gm, "Group");
  await shows(horde, /20 of 20 standing/);
  expect(await gm.locator(".fray-row").count()).toBe(3);
  await press(gm, "Begin Fight");
  await shows(ana, /Waiting for Odo, Goblin horde, and Ogre/);
  await inspect(page, "#combat", "tracker-horde");

  await press(gm, "Undeclared creatures attack nearest");
  await shows(gm, /Waiting for Odo to declare/);
  await press(gm, "Next Round");
  await shows(gm, /Round 2/);
  // Four goblins fit round Odo, and each strikes three times.
  await shows(rowOf(ana, "Odo"), /88\s*\/100/);

  await press(horde, "Attack nearest");
  await press(horde, "20 of 20 standing");
  await shows(gm, /Waits for a place at Odo/);
  await inspect(page, "#combat", "tracker-unfolded");

  // The horde's whole turn is one redraw, which leaves it unfolded.
  await page.evaluate(() => {
    window.redraws = 0;
    Hooks.on("renderFrayTracker", () => window.redraws++);
  });
  await press(gm, "Close Declarations");
  for (const tracker of [ana, gm]) await shows(rowOf(tracker, "Odo"), /84\s*\/100/);
  expect(await page.evaluate(() => window.redraws)).toBe(1);

  await press(rowOf(gm, "Goblin 20"), "Hide from players");
  await shows(ana, /19 of 19 standing/);
  await shows(rowOf(gm, "Goblin 20"), /Hidden/);
  const scrolled = () => page.evaluate(() => document.querySelector("#combat .fray-rows").scrollTop);
  expect(await scrolled()).toBeGreaterThan(0);
  await press(horde, "20 of 20 standing");

  const addToken = (name) =>
    page.evaluate(async (called) => {
      const data = { ...canvas.scene.tokens.getName("Goblin 1").toObject(), _id: null, name: called, x: 0, y: 0 };
      await canvas.scene.createEmbeddedDocuments("Token", [data]);
    }, name);
  await addToken("Goblin 21");
  await atRest(page, () => canvas.scene.tokens.getName("Goblin 21").toggleCombatant());
  await press(gm, "Add");
  await shows(horde, /21 of 21 standing/);

  await choose(gm, "Goblin horde", "Disband horde");
  await lacks(gm, /Goblin horde|Run like creatures/);

  await addToken("Goblin 22");
  await atRest(page, () => {
    document.activeElement.blur();
    canvas.tokens.releaseAll();
    for (const name of ["Goblin 1", "Goblin 22"])
      canvas.scene.tokens.getName(name).object.control({ releaseOthers: false });
  });
  await page.keyboard.press("Shift+KeyH");
  await shows(horde, /2 of 2 standing/);
});
