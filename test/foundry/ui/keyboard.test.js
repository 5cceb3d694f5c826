import { expect, onTestFinished, test } from "vitest";
import { PLAIN_DICE } from "../../host/loaded-dice.js";
import { foe, hero } from "../kit/kit.js";
import { GENERATIONS } from "./kit/harness.js";
import {
  button,
  counts,
  group,
  joinTracker,
  lastCard,
  live,
  openFightTable,
  plannerOf,
  press,
  scriptDice,
  shows,
  SLOW,
} from "./kit/kit.js";
import { plan } from "./kit/play.js";
import { settle } from "./kit/settle.js";

const ASKS = { system: { orders: { defend: "ask", dive: "ask", retarget: false } } };
const FIGHTERS = [
  foe("Orc", [5, 4]),
  foe("Archer", [12, 4]),
  hero("Odo", [5, 5], "Ana", ASKS),
  hero("Brenna", [6, 5], "Ana", ASKS),
];

test.for(GENERATIONS)("on v%i, keys alone declare, block and dive", { timeout: SLOW }, async (generation) => {
  const table = await openFightTable({ generation, fighters: FIGHTERS });
  onTestFinished(() => table.close());
  const [gm, ana] = [await joinTracker(table, "GM"), await table.join("Ana")];
  await scriptDice(gm.page(), PLAIN_DICE);
  await scriptDice(gm.page(), { "Odo.block": 5, "Brenna.agility": 5, "Brenna.block": 5 });
  const focused = ana.locator(":focus");
  const status = plannerOf(ana).getByRole("status");

  /** Tabs to the control with this accessible name, and presses Enter. */
  async function use(name) {
    await settle();
    for (let presses = 0; (await button(ana, name).and(focused).count()) === 0; presses++) {
      expect(presses, `${name} is out of the keyboard's reach`).toBeLessThan(40);
      await ana.keyboard.press("Tab");
    }
    await ana.keyboard.press("Enter");
  }

  /** The next question may follow at once in the same words, so this one is known by its id. */
  async function answer(question, name) {
    await shows(live(ana), question);
    const asked = ana.locator(`[data-prompt="${await group(lastCard(ana), question).getAttribute("data-prompt")}"]`);
    await ana.keyboard.press("KeyB");
    await counts(asked.locator(":focus"), 1);
    await use(name);
    await counts(asked, 0);
  }

  await press(gm, "Begin Fight");
  await plan(gm, "Orc", "Odo", "Sword", "Sword");
  await shows(status, "Choose a target, then a weapon or a move.");
  await ana.keyboard.press("KeyP");
  await shows(focused, "Nearest enemy");
  await use(/^Archer/);
  await shows(button(plannerOf(ana), /^Sword/), "Archer is not at melee range.");
  await use(/^Sword/);
  await shows(status, "Declared.");
  await use("Done");
  await shows(plannerOf(ana).locator("option:checked"), "Brenna");
  await ana.keyboard.press("KeyP");
  for (let action = 0; action < 3; action++) await use(/^Hold/);
  await shows(status, "Declared.");
  await use("Done");
  await counts(plannerOf(ana), 0);

  await press(gm, "Next Round");
  await answer("Does Odo defend against the hit?", /^Block/);
  await shows(live(ana), "Odo blocks the blow.");
  await shows(live(ana), "Archer is not at melee range. Odo can advance first, shoot, or attack someone closer.");
  await answer("Does Odo defend against the hit?", "Take the hit");
  await answer("Does Brenna dive in front of Odo?", /^Dive in/);
  await answer("Does Brenna defend against the hit?", /^Block/);
  await shows(live(ana), "Brenna dives in front of Odo.");
  await shows(live(ana), "Brenna blocks the blow.");
  expect(await ana.getByRole("log").and(live(ana)).getAttribute("aria-live")).toBe("polite");
});
