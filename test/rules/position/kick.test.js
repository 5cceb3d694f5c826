import { describe, expect, test } from "vitest";
import { meleeCompany } from "../../../src/rules/model/range.ts";
import { advance, arena, blue, kick, protect, red, retreat, use } from "../kit.js";

const cast = (oz) => [red("ida", 0, 0), red("bo", 0, 20), blue("oz", 5, 0, oz)];
const company = (bout) => meleeCompany(bout.fight, bout.get("ida")).map(({ id }) => id);
const leap = { ida: kick("oz") };

test.each([
  [1, ["ida too-close"]],
  [2, []],
  [7, []],
  [8, ["ida out-of-reach"]],
])("a kick from %i spaces at speed 6", (x, refusals) => {
  expect(arena(cast({ x })).play(leap).refusals).toEqual(refusals);
});

describe.each(["square", "hexOddRows", "gridless", "none"])("with grid %s", (grid) => {
  test.each([
    [15, 37],
    [3, 40],
  ])("it ends at melee range on a roll of %i", (attack, hp) => {
    const bout = arena(cast(), { grid, script: { attack } }).play(leap);
    expect([company(bout), bout.hp("oz")]).toEqual([["oz"], [hp]]);
  });

  test("the kicker follows a target who moves on, for free, at the start of the next round and no later", () => {
    const bout = arena(cast({ speed: 9 }), { grid }).play({ ...leap, oz: retreat });
    expect([company(bout), company(bout.begin())]).toEqual([[], ["oz"]]);
    expect(company(bout.play({ oz: retreat }).begin())).toEqual([]);
    expect(bout.get("ida").state.movedIn).toBe(1);
  });

  test.each([
    ["the teammate it hits", { avoid: 2, victim: 2 }, ["bo"]],
    ["nobody when it hurts itself", { avoid: 2, victim: 1 }, []],
    ["nobody when it avoids harm", { avoid: 20 }, []],
  ])("after a critical miss it lands by %s", (_, script, others) => {
    const bout = arena([...cast(), blue("pim", -1, 0)], { grid, script: { attack: 1, ...script } });
    expect(company(bout.play({ pim: advance("ida") }, { ...leap, oz: retreat }).begin())).toEqual(others);
  });
});

test("it needs a place, and keeps it even when it leaves a Protect to get there", () => {
  const bout = arena(cast({ surroundings: "deadEnd" }).with(1, red("bo", 0, 1)), { script: { "ida.attack": 3 } });
  expect(bout.play({ bo: protect("ida") }, leap, { bo: kick("oz") }).refusals).toEqual(["bo crowded"]);
});

test("a kicker turned away by Sanctuary stays where it is, and holds no place", () => {
  const bout = arena(cast(), { script: { save: 2 } }).play({ oz: use("haven", "oz") }, leap);
  expect([bout.at("ida"), bout.get("oz").state.places]).toEqual([[0, 0], []]);
});
