import { expect, test } from "vitest";
import { openCast } from "./kit/cast.js";
import { GENERATIONS } from "./kit/harness.js";

test.each(GENERATIONS)("on v%i, a spell's sheet shows that it is helpful, and can unmark it", async (generation) => {
  const gm = await (await openCast(generation)).join("GM");
  await gm.evaluate(async () => {
    const system = { formula: "", effect: { kind: "modifier", text: "Blessed", amount: 10 } };
    const spell = await Item.implementation.create({ name: "Bless", type: "spell", system });
    await spell.sheet.render({ force: true });
  });
  const field = (path) => gm.locator(`.fray-item [name="system.${path}"]`);
  const shown = async () => [await field("effect.amount").count(), await field("save").count()];
  await expect.poll(shown).toEqual([1, 0]);

  await field("helpful").selectOption({ label: "No" });
  await expect.poll(shown).toEqual([1, 1]);
  expect(await gm.evaluate(() => game.items.getName("Bless").system.toItem().helpful)).toBe(false);
});
