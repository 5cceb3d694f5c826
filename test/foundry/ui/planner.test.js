import { expect, onTestFinished, test } from "vitest";
import { foe, hero, spell, weapon } from "../kit/kit.js";
import { clickToken, dragToken, GENERATIONS, screenshot, targetToken } from "./kit/harness.js";
import { atRest, expectAccessible, openFightTable, plannerOf, poll, told } from "./kit/kit.js";
import { settle } from "./kit/settle.js";

const SLOW = { timeout: 480_000 };

const first = (initiative, more) => ({ initiative, ...more });
const ITEMS = [
  weapon("Axe"),
  weapon("Bow", { kind: "missile", rating: 60 }),
  spell("Spark", { maxTargets: 2, uses: { value: 2, max: 2 } }),
];
const rat = (number, at) =>
  foe(`Rat ${number}`, at, { kind: "Rat", horde: "Rats", items: [weapon("Bite")], system: first("1") });
const FIELD = {
  scene: { width: 1600, height: 1000 },
  fighters: [
    hero("Ida", [8, 4], "Ana", { items: ITEMS, system: first("40") }),
    hero("Bram <b>", [8, 6], "Ben", { system: first("30") }),
    foe("Ogre", [9, 4], { system: first("20") }),
    rat(1, [12, 4]),
    rat(2, [12, 5]),
    foe("Lurker", [7, 4], { token: { hidden: true }, system: first("10") }),
  ],
};

async function begin(options, ...names) {
  const table = await openFightTable({ ...FIELD, ...options });
  onTestFinished(() => table.close());
  const pages = [await table.join("GM")];
  for (const name of names) pages.push(await table.join(name, { colorScheme: name === "Ben" ? "light" : "dark" }));
  for (const page of pages) page.setDefaultTimeout(90_000);
  await pages[0].evaluate(() => game.combats.contents[0].startCombat().then(() => {}));
  return pages;
}

const button = (page, name) => plannerOf(page).getByRole("button", { name }).first();
const press = (page, name) => button(page, name).click();

/** A fighter's declaration as the referee has it, in short: "Axe Ogre * retreat". Null until it has one. */
const declared = (gm, name) =>
  gm.evaluate((wanted) => {
    const { fighters, byId } = game.combats.contents[0].snapshot.fight;
    const { plan, state, items } = fighters.find((one) => one.name === wanted);
    const short = ({ kind, item, target, targets = [target], to, text }) =>
      [items.find(({ id }) => id === item)?.name ?? item ?? kind, ...targets.map((id) => byId.get(id)?.name ?? id)]
        .concat(to?.x, to?.y, text)
        .filter((word) => word !== undefined)
        .join(" ");
    const action = ({ move, second, backup }) =>
      short(move) + (second ? ` * ${short(second)}` : "") + (backup ? ` ! ${short(backup)}` : "");
    return state.slots && plan.map(action);
  }, name);

const declare = (gm, name, moves) =>
  atRest(
    gm,
    ([wanted, typed]) => {
      const [combat] = game.combats.contents;
      return combat.declare(combat.combatants.getName(wanted).id, typed);
    },
    [name, moves],
  );

const spaceOf = (page, name) =>
  atRest(
    page,
    (wanted) => {
      const { x, y } = canvas.scene.tokens.getName(wanted)._source;
      return [x / 100, y / 100];
    },
    name,
  );

test("a player declares in two clicks, builds on that, and repeats it in one", SLOW, async () => {
  const [gm, ana, ben] = await begin({}, "Ana", "Ben");
  await plannerOf(ana).waitFor();
  expect(await plannerOf(ana).innerHTML()).not.toContain("Lurker");
  expect(await plannerOf(gm).count()).toBe(0);

  // Two clicks declare a whole round, which stays open to change although opponents come after it.
  await declare(gm, "Ogre", "hold");
  await targetToken(ana, "Ogre");
  await poll(() => button(ana, /^Axe/).innerText()).toMatch(/Attack Ogre with Axe\s+69% to hit/);
  await press(ana, /^Axe/);
  await poll(() => declared(gm, "Ida")).toEqual(["Axe Ogre", "Axe Ogre", "hold"]);
  await poll(() => button(ben, /^Ogre/).innerText()).toContain("chosen by Ida");

  // A burst of clicks, with no wait for the referee or for a redraw, keeps its order.
  await press(ana, /^Rat 1/);
  await poll(() => button(ana, /^Axe/).innerText()).toContain("Rat 1 is not at melee range");
  await ana.evaluate(() => {
    for (const name of ["Bow", "Spark"]) {
      [...document.querySelectorAll("[data-action=use]")].find(({ innerText }) => innerText.includes(name)).click();
    }
  });
  await poll(() => declared(gm, "Ida")).toEqual(["Axe Ogre", "Bow Rat 1", "Spark Rat 1"]);
  await press(ana, /^Hold/);
  await told(ana, "All 3 actions are chosen");
  await press(ana, "Add a backup move to action 3");
  await press(ana, /^Retreat/);
  await press(ana, "Add a second move to action 1");
  await press(ana, /^Advance/);
  await press(ana, "Remove: Attack Rat 1 with Bow");
  const round = ["Axe Ogre * advance Rat 1", "Spark Rat 1 ! retreat", "hold"];
  await poll(() => declared(gm, "Ida")).toEqual(round);
  await screenshot(ana, "planner-player");
  await expectAccessible(ana, "#fray-planner");
  await press(ana, "Only GM");
  await poll(() => button(ben, /^Ogre/).innerText()).not.toContain("chosen by Ida");
  await press(ana, "Done");
  await plannerOf(ana).waitFor({ state: "detached" });
  await declare(gm, "Bram <b>", "hold");
  await poll(() => declared(ana, "Bram <b>")).toEqual(["hold"]);
  expect(await declare(ana, "Ida", "hold")).toBe(false);

  // The planner is back for the next round, and the repeat is as secret as the original.
  await gm.evaluate(() => game.combats.contents[0].nextRound().then(() => {}));
  await plannerOf(ana).getByText("Round 2").waitFor();
  await press(ana, "Repeat");
  await poll(() => declared(gm, "Ida")).toEqual(round);
  await plannerOf(ben).getByText("Round 2").waitFor();
  expect(await button(ana, "Only GM").getAttribute("aria-pressed")).toBe("true");
});

test.each(GENERATIONS)("on v%i, a drag or an arrow key declares a move", SLOW, async (generation) => {
  const [gm, ben] = await begin({ generation }, "Ben");

  // A GM's drag is a correction, unless Move has been pressed. What is being typed outlasts the redraws.
  await plannerOf(ben).getByLabel("Typed moves", { exact: true }).fill("attack og");
  await dragToken(gm, "Rat 2", { down: 1 });
  await poll(() => spaceOf(gm, "Rat 2")).toEqual([12, 6]);
  await gm.keyboard.press("KeyP");
  await press(gm, "Attack nearest");
  await poll(() => declared(gm, "Rat 1")).toContain("Bite *nearest * advance *nearest");
  await screenshot(gm, `planner-gm-${generation}`);
  await expectAccessible(gm, "#fray-planner");
  await clickToken(gm, "Ogre");
  await poll(() => plannerOf(gm).locator("option:checked").innerText()).toBe("Ogre");
  await press(gm, /^Move/);
  await dragToken(gm, "Ogre", { down: -1 });
  await poll(() => declared(gm, "Ogre")).toEqual(["move 9 3", "hold", "hold"]);
  expect(await spaceOf(gm, "Ogre")).toEqual([9, 4]);
  expect(await plannerOf(ben).getByLabel("Typed moves", { exact: true }).inputValue()).toBe("attack og");

  // The ogre has declared after Bram, whose round still stays open until he has finished.
  await press(ben, /^Ida/);
  await plannerOf(ben).getByText("at melee range with Ogre.").waitFor();
  await targetToken(ben, "Ogre");
  await dragToken(ben, "Bram <b>", { right: 1, down: -1 });
  await poll(() => button(ben, /^Sword/).innerText()).toContain("to hit");
  await press(ben, /^Sword/);
  await plannerOf(ben).getByText("until you press Done").waitFor();
  expect(await spaceOf(gm, "Bram <b>")).toEqual([8, 6]);
  await screenshot(ben, `planner-light-${generation}`);
  await expectAccessible(ben, "#fray-planner");
  await press(ben, "Done");
  await poll(() => declared(gm, "Bram <b>")).toEqual(["move 9 5", "Sword Ogre", "hold"]);

  // Once declarations close, only the referee moves a player's token.
  for (const name of ["Ogre", "Rat 1"]) await declare(gm, name, "hold");
  await gm.evaluate(() => game.combats.contents[0].nextTurn().then(() => {}));
  await poll(() => ben.evaluate(() => game.combats.contents[0].snapshot.fight.state.phase)).toBe("act");
  await dragToken(ben, "Bram <b>", { down: 1 });
  await told(ben, "Bram <b> moves only by declaring it");
  await gm.evaluate(() => game.combats.contents[0].nextRound().then(() => {}));
  expect(await spaceOf(gm, "Bram <b>")).toEqual([9, 5]);

  await plannerOf(ben).getByText("Round 2").waitFor();
  await clickToken(ben, "Bram <b>");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowLeft"]) await ben.keyboard.press(key);
  await poll(() => declared(gm, "Bram <b>")).toEqual(["move 8 7", "hold", "hold"]);
});

test("with no map and one action, a player declares by keyboard alone", SLOW, async () => {
  const [gm, ana] = await begin({ terms: { preset: "arena", useMap: false } }, "Ana");
  const focused = () => ana.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText.trim());
  async function enter(name, key = "Tab") {
    await settle();
    for (let presses = 0; !(await focused()).startsWith(name); presses++) {
      expect(presses, `${name} is out of the keyboard's reach`).toBeLessThan(40);
      await ana.keyboard.press(key);
    }
    await ana.keyboard.press("Enter");
  }

  await press(ana, "Close Window");
  await declare(gm, "Ogre", "hold");
  await poll(() => ana.evaluate(() => game.combats.contents[0].snapshot.plans.size)).toBe(1);
  expect(await plannerOf(ana).count()).toBe(0);
  await ana.keyboard.press("KeyP");
  await poll(focused).toBe("Nearest enemy");
  expect(await button(ana, "Everyone").isDisabled()).toBe(true);
  expect(
    await plannerOf(ana)
      .getByRole("button", { name: /^(Move|Fall back)$/ })
      .count(),
  ).toBe(0);

  await enter("Rat 1");
  await enter("Also target Rat 2");
  await enter("Spark");
  await poll(() => declared(gm, "Ida")).toEqual(["Spark Rat 1 Rat 2"]);
  await enter("Advance");
  await poll(() => declared(gm, "Ida")).toEqual(["advance Rat 1"]);
  await enter("Prepare");
  await poll(focused).toContain("What do you do?");
  await ana.keyboard.type("a <i>snare</i>\n");
  await poll(() => declared(gm, "Ida")).toEqual(["prepare a <i>snare</i>"]);
  await plannerOf(ana).getByText("Prepare: a <i>snare</i>").waitFor();
  await enter("Nothing");
  await poll(() => declared(gm, "Ida")).toEqual([]);

  await enter("Typed moves");
  await ana.keyboard.type("attack ogre with bo\n");
  await told(ana, "Bow");
  await ana.keyboard.type("w\n");
  await poll(() => declared(gm, "Ida")).toEqual(["Bow Ogre"]);
  await expectAccessible(ana, "#fray-planner");
  await enter("Done", "Shift+Tab");
  await plannerOf(ana).waitFor({ state: "detached" });
});

test("the list does not say where an enemy that is out of sight stands", SLOW, async () => {
  const scene = { ...FIELD.scene, tokenVision: true };
  const [, ana] = await begin({ scene, walls: [{ c: [11, 0, 11, 10] }] }, "Ana");
  await poll(() => button(ana, /^Rat 1/).innerText()).toMatch(/^Rat 1\s+out of sight$/);
  expect(await button(ana, /^Ogre/).innerText()).toContain("in melee");
});
