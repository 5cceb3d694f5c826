// Plays a fight by clicks alone. `gm` and `player` are the combat trackers of two pages.
import { onTestFinished } from "vitest";
import { openTable } from "./harness.js";
import { button, eventually, joinTracker, openMenu, plannerOf, press, rowOf, scriptDice, shows } from "./kit.js";

export async function seat(table, names, dice) {
  onTestFinished(() => table.close());
  const [gm, player] = [await joinTracker(table, names[0]), await joinTracker(table, names[1])];
  await scriptDice(gm.page(), dice);
  return { gm, player };
}

/** Goes from the welcome window to one of the adventure's fights, which has not begun. The player owns every hero. */
export async function openScene(scene, generation, dice) {
  const { gm, player } = await seat(await openTable({ generation, adventure: true }), ["Gamemaster", "Player"], dice);
  await openMenu(gm.page(), "Open the Welcome");
  await press(gm.page().locator("#fray-welcome"), scene);
  await eventually(player.page(), () => game.combat?.scene.name).toBe(scene);
  return { gm, player };
}

/** Declares for a row of the tracker, by pressing the planner's buttons whose names start with these. */
export async function plan(tracker, name, ...presses) {
  const planner = plannerOf(tracker.page());
  await press(rowOf(tracker, name), "Declare");
  await shows(planner.locator(".who :is(.name, option:checked)"), name);
  for (const start of presses) await button(planner, new RegExp(`^${start}\\b`)).click();
  await shows(planner.getByRole("status"), "Declared");
  await press(planner, "Done");
}

/** Waits for the next round or the outcome, while the player takes each hit and dives for nobody. */
export async function seeRoundOut(player, round) {
  const prompt = player.locator(".fray-prompt").first();
  const end = player.getByText(new RegExp(`Round ${round + 1}\\b|Victory for`));
  for (;;) {
    await prompt.or(end).first().waitFor();
    if (await end.count()) return;
    const asked = player.locator(`[data-prompt="${await prompt.getAttribute("data-prompt")}"]`);
    await button(asked, /Take the hit|Stay put/).click();
    await asked.waitFor({ state: "detached" });
  }
}

export const isWon = async (tracker) => (await tracker.getByText("Victory for").count()) > 0;

/** Counts the clicks and key presses that a page gets while something is done. */
export async function inputsDuring(page, deed) {
  const inputs = await page.evaluateHandle(() => {
    const seen = [];
    for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, () => seen.push(type), true);
    return seen;
  });
  await deed();
  return inputs.evaluate(({ length }) => length);
}
