import { expect, onTestFinished, test, vi } from "vitest";
import { timeSlicer } from "../../../src/foundry/platform/time-slice.ts";
import { foe, hero, openFight, weapon } from "../kit/kit.js";

/** Whether a promise is kept without the page being given a turn. */
async function isKeptAtOnce(promise) {
  let isKept = false;
  void promise.then(() => (isKept = true));
  for (let turn = 0; turn < 10; turn++) await Promise.resolve();
  return isKept;
}

test("a job makes way for the page once in each slice", async () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const makeWay = timeSlicer();
  const wentStraightOn = [];
  for (const now of [1, 20, 21, 40]) {
    clock.mockReturnValue(now);
    const way = makeWay();
    wentStraightOn.push(await isKeptAtOnce(way));
    await way;
  }
  expect(wentStraightOn).toEqual([true, false, true, false]);
});

test("an edit made in the middle of a horde's turn is kept", async () => {
  const bow = { kind: "Archer", horde: "Archers", items: [weapon("Bow", { kind: "missile" })] };
  const archers = Array.from({ length: 20 }, (_, n) => foe(`Archer ${n}`, [15, n], bow));
  const { table, gm, ana } = await openFight({ fighters: [...archers, hero("Odo", [5, 5], "Ana")] });
  await gm.declare("Archer 0", "attack nearest");

  const { prototype } = gm.client.foundry.dice.Roll;
  const { evaluate } = prototype;
  let rolls = 0;
  prototype.evaluate = async function (...options) {
    if (++rolls === 10) {
      await ana.token("Odo").actor.update({ "system.hp.value": 50 });
      await table.wait(100);
    }
    return evaluate.apply(this, options);
  };
  await gm.combat.nextTurn();
  await table.settle();
  expect(ana.hp("Odo")).toEqual([50 - archers.length]);
});
