import { expect, test } from "vitest";
import { PLAIN_DICE } from "../../host/loaded-dice.js";
import { foe, hero } from "../kit/kit.js";
import { openTab } from "./kit/harness.js";
import { atRest, button, call, counts, declare, openFightTable, shows, SLOW } from "./kit/kit.js";
import { seat } from "./kit/play.js";
import { settle } from "./kit/settle.js";

const ASKS = { system: { orders: { defend: "ask", dive: "never" } } };

test("a redraw costs a prompt neither a press nor the focus", { timeout: SLOW }, async () => {
  const table = await openFightTable({ fighters: [foe("Orc", [5, 4]), hero("Odo", [5, 5], "Ana", ASKS)] });
  const { gm, player } = await seat(table, ["GM", "Ana"], { ...PLAIN_DICE, "Odo.block": 5 });
  const page = player.page();
  const prompt = page.locator(".fray-prompt:visible");
  const asked = () => atRest(page, () => game.combat.snapshot.pendingStep.prompts[0]?.id);

  /** Has the GM change the fight and its card. The tracker puts its redraw off until a press is over. */
  async function redraw() {
    await gm.page().evaluate(async () => {
      const [card, { actor }] = [game.messages.contents.at(-1), game.combat.combatants.getName("Orc")];
      await card.update({ "speaker.alias": `${card.speaker.alias}!` });
      await actor.update({ "system.xp": actor.system.xp + 1 });
    });
    await settle();
  }

  await call(gm.page(), "startCombat");
  await declare(gm.page(), { Orc: "attack Odo; attack Odo; attack Odo", Odo: "hold; hold; hold" });
  await call(gm.page(), "nextRound");

  for (const tab of ["combat", "chat"]) {
    await openTab(page, tab);
    const question = await asked();
    const before = await button(prompt, /^Block/).elementHandle();
    await before.focus();
    await redraw();
    expect(await before.isVisible()).toBe(false);
    await shows(prompt.locator(":focus"), "Block");

    // A focus that the user has put down is not picked up again.
    await page.evaluate(() => document.activeElement.blur());
    await redraw();
    await counts(prompt.locator(":focus"), 0);

    // A press that ends on another button is no answer.
    await button(prompt, /^Block/).hover();
    await page.mouse.down();
    await redraw();
    await button(prompt, "Take the hit").hover();
    await page.mouse.up();
    expect(await asked()).toBe(question);

    await page.mouse.down();
    await redraw();
    await page.mouse.up();
    expect(await asked()).not.toBe(question);
  }
  await shows(player, "98/100");
});
