import { describe, expect, test } from "vitest";
import { soloFightFor, receive, useItem } from "../../../src/rules/items/between-fights.ts";
import { run } from "../../../src/rules/dice/questions.ts";
import { specsOf } from "../../../src/rules/model/specs.ts";
import { entrant, item, mace, red, salve, shell } from "../kit.js";

const lullWith = (sheet) => soloFightFor(specsOf("full"), entrant(null, red("Odo", 0, 0, sheet)).profile);

/** Runs a rule, and checks that it asks for just these rolls, in this order. */
function withDice(rule, dice) {
  const asked = [];
  const result = run(rule, ({ purpose }) => (asked.push(purpose), dice[purpose] ?? 1));
  expect(asked).toEqual(Object.keys(dice));
  return result;
}

const dart = item("dart", "missile", { damage: "1d12", uses: 2 });
const scroll = item("scroll", "spell", { damage: "1d12", scroll: true, backfire: 20, uses: 2 });

describe("using an item", () => {
  test.each([
    [dart, { attack: 59, location: 5, damage: 7 }, { result: "success", delivery: { amount: 7, location: "head" } }, 1],
    [dart, { attack: 60 }, { result: "failure" }, 1],
    [{ ...dart, rating: 100 }, { attack: 96 }, { result: "criticalMiss" }, 1],
    [salve, { attack: 1, heal: 4 }, { result: "success", delivery: { amount: 4, location: null } }, null],
    [shell, { attack: 1 }, { result: "success" }, null],
    [scroll, { backfire: 21, attack: 60 }, { result: "failure" }, 2],
    [scroll, { backfire: 21, attack: 59, location: 5, damage: 7 }, { result: "success" }, 1],
    [scroll, { backfire: 20, backlash: 20, burn: 51 }, { result: "backfire" }, 2],
  ])("case %#: $id", (carried, dice, outcome, uses) => {
    const lull = lullWith({ items: [carried] });
    const [held] = lull.fighter.items;
    expect(withDice(useItem(lull, held), dice)).toMatchObject(outcome);
    expect([held.uses, lull.fighter.hp]).toEqual([uses, 40]);
  });

  test("a scroll's backlash wounds its reader, and it may burn", () => {
    const lull = lullWith({ items: [scroll], armour: { head: 2 } });
    const [held] = lull.fighter.items;
    withDice(useItem(lull, held), { backfire: 1, backlash: 1, location: 5, damage: 9, burn: 50 });
    expect([lull.fighter.hp, lull.fighter.wounds.head, held.uses]).toEqual([33, 7, 1]);
  });
});

describe("receiving a roll", () => {
  const blast = item("blast", "spell", { damage: "1d12", save: "half" });

  test.each([
    [mace, {}, 7],
    [blast, { save: 11 }, 7],
    [blast, { save: 12 }, 2],
    [{ ...blast, save: "negates" }, { save: 12 }, 0],
  ])("9 from $id, against 2 armour", (used, dice, lost) => {
    const lull = lullWith({ armour: { leftArm: 2 } });
    withDice(receive(lull, { item: used, amount: 9, location: "leftArm" }), dice);
    expect([40 - lull.fighter.hp, lull.fighter.wounds.leftArm]).toEqual([lost, lost]);
    expect(lull.events.filter(({ purpose }) => purpose === "damage")).toEqual([]);
  });

  test("healing mends the worst wound first, and raises the fallen", () => {
    const lull = lullWith({ hp: 0, maxHp: 10, wounds: { head: 3, chest: 7 } });
    withDice(receive(lull, { item: salve, amount: 8, location: null }), {});
    expect(lull.fighter).toMatchObject({ hp: 8, wounds: { head: 2, chest: 0 } });
    expect(lull.events.map(({ type }) => type)).toEqual(["healed", "raised"]);
  });

  test("a ward is readied once", () => {
    const lull = lullWith({ readiedWards: ["sanctuary"] });
    for (const _ of [1, 2]) withDice(receive(lull, { item: shell, amount: 0, location: null }), {});
    expect(lull.fighter.readiedWards).toEqual(["sanctuary", "shield"]);
  });

  test.each([
    { kind: "lostRounds", rounds: 2 },
    { kind: "modifier", text: "Numb", amount: -15, rounds: 2 },
  ])("an effect of kind $kind is told without a last round", (effect) => {
    const lull = lullWith({});
    withDice(receive(lull, { item: item("hex", "spell", { effect }), amount: 0, location: null }), {});
    expect(lull.events).toEqual([{ type: "affected", by: "Odo", effect }]);
  });
});
