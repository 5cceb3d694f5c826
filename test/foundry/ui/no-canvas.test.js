import { expect, onTestFinished, test } from "vitest";
import { PLAIN_DICE } from "../../host/loaded-dice.js";
import { foe, hero } from "../kit/kit.js";
import { GENERATIONS, openTab, reload } from "./kit/harness.js";
import {
  button,
  cards,
  eventually,
  openFightTable,
  openMenu,
  plannerOf,
  press,
  rowOf,
  scriptDice,
  sheetOf,
  shows,
  SLOW,
  told,
} from "./kit/kit.js";
import { plan, seeRoundOut } from "./kit/play.js";

/** A wall stands between the two, and the way round it is to the south. */
const FIELD = {
  walls: [{ c: [4, 0, 4, 3] }],
  fighters: [hero("Odo", [2, 2], "Ana"), foe("Troll", [5, 2], { system: { xp: 40, hp: { value: 4, max: 4 } } })],
};

async function joinWithoutCanvas(table, user) {
  const page = await table.join(user);
  await page.evaluate(() => game.settings.set("core", "noCanvas", true));
  await reload(page);
  expect(await page.evaluate(() => [canvas.ready, canvas.tokens])).toEqual([false, undefined]);
  return openTab(page, "combat");
}

test.for(GENERATIONS)("on v%i, a fight on a map is won with the canvas off", { timeout: SLOW }, async (generation) => {
  const table = await openFightTable({ generation, ...FIELD });
  onTestFinished(() => table.close());
  const [gm, ana] = [await joinWithoutCanvas(table, "GM"), await joinWithoutCanvas(table, "Ana")];
  const page = ana.page();
  const column = () => eventually(page, () => game.scenes.active.tokens.getName("Odo")._source.x / 100);
  await scriptDice(gm.page(), PLAIN_DICE);

  await press(gm, "Make a horde of the selected tokens");
  await told(gm.page(), "A horde needs at least two fighters.");
  await press(gm, "Begin Fight");
  await plan(ana, "Odo", "Troll", "Advance", "Sword", "Sword");
  await press(rowOf(gm, "Troll"), "Attack nearest");
  await press(gm, "Next Round");
  await seeRoundOut(ana, 1);
  await column().toBeGreaterThan(3);
  await sheetOf(page, "Troll").toMatchObject({ hp: { value: 2 } });

  await press(gm, "Previous Round");
  await column().toBe(2);
  await sheetOf(page, "Troll").toMatchObject({ hp: { value: 4 } });
  await press(gm, "Next Round");
  await seeRoundOut(ana, 1);

  await press(rowOf(ana, "Odo"), "Declare");
  await shows(button(plannerOf(page), /^Troll/), "in melee");
  await plan(ana, "Odo", "Attack nearest");
  await press(gm, "Next Round");
  await shows(cards(page), "Troll is down.");
  await press(gm, "Pay Awards");
  await sheetOf(page, "Odo").toMatchObject({ experience: 40 });

  await openMenu(gm.page(), "Open the Self-Check");
  await press(gm.page().locator("#fray-self-check"), "Run");
  const report = await gm.page().getByRole("textbox", { name: "Report" }).inputValue({ timeout: SLOW });
  expect(report).toContain("The canvas is off.");
  expect(report).toContain(" 0 failed");
});
