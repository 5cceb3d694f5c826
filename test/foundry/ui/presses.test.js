import { expect, test } from "vitest";
import { PLAIN_DICE } from "../../host/loaded-dice.js";
import { foe, hero } from "../kit/kit.js";
import { atRest, button, call, declare, openFightTable, press } from "./kit/kit.js";
import { seat } from "./kit/play.js";
import { settle } from "./kit/settle.js";

test("a click in the tracker or the set-up window outlasts a redraw", async () => {
  const table = await openFightTable({ fighters: [foe("Orc", [5, 4]), hero("Odo", [5, 5], "Ana")] });
  const { gm, player } = await seat(table, ["GM", "Ana"], PLAIN_DICE);
  const page = gm.page();

  async function clickAcross(control, change) {
    await control.hover();
    await page.mouse.down();
    await change();
    await settle();
    await page.mouse.up();
    await settle();
  }

  await press(gm, "Fight set-up");
  const setup = page.locator("#fray-setup");
  await clickAcross(button(setup, "Add Team"), () =>
    page.evaluate(() => game.combat.combatants.getName("Orc").update({ name: "Old Orc" }).then(Boolean)),
  );
  expect.soft(await setup.getByLabel("Team name").count(), "set-up").toBe(3);
  await press(setup, "Close Window");

  await call(page, "startCombat");
  await clickAcross(button(gm, "Next Round"), () => declare(player.page(), { Odo: "hold" }));
  expect.soft(await atRest(page, () => game.combat.round), "tracker").toBe(2);
});
