import { expect, test } from "vitest";
import { arena, blue, bystander, full, red } from "../kit.js";

const orderOf = (bout) => bout.begin().fight.state.order;
const rollers = (bout) => bout.rolls("initiative").map(({ by }) => by);

test("the highest goes first, then the more agile, then the earlier in the roster", () => {
  const fighters = [red("ida"), blue("oz"), red("bo", 0, 0, { agility: 51 }), blue("pim", 0, 0, { agility: 5 })];
  expect(orderOf(full(fighters, { script: { "pim.initiative": 2 } }))).toEqual(["pim", "bo", "ida", "oz"]);
});

test("it is rolled afresh each round, with the fighter's own formula", () => {
  const bout = full([red("ida", 0, 0, { initiative: "2d4" }), blue("oz")], { script: { "oz.initiative": [7, 0] } });
  expect([orderOf(bout), orderOf(bout.act())]).toEqual([
    ["oz", "ida"],
    ["ida", "oz"],
  ]);
  expect(bout.rolls("initiative", "ida").map(({ formula }) => formula)).toEqual(["2d4", "2d4"]);
});

test("a captain rolls and breaks ties for a team that acts in roster order, until it falls", () => {
  const bout = arena([blue("oz"), red("ida"), blue("pim"), red("bo", 0, 0, { captain: true, agility: 70 })]);
  expect(orderOf(bout)).toEqual(["ida", "bo", "oz", "pim"]);
  expect(orderOf(bout.act().edit("bo", { hp: 0 }))).toEqual(["oz", "pim", "ida"]);
  expect(rollers(bout)).toEqual(["oz", "bo", "oz", "ida"]);
});

const rat = (id, more) => blue(id, 0, 0, { horde: "rats", ...more });

test.each([
  [true, ["r2", "ida"], ["r2", "r3", "ida"]],
  [false, ["r2", "ida", "r3"], ["r2", "ida", "r3"]],
])("a horde's first member standing rolls for all of it (hordes: %s)", (hordes, rolled, order) => {
  const bout = full([rat("r1", { hp: 0 }), rat("r2"), red("ida"), rat("r3")], { specs: { hordes } });
  expect([orderOf(bout), rollers(bout)]).toEqual([order, rolled]);
});

test("nobody is listed twice when a bystander shares a horde with a team's member", () => {
  expect(orderOf(arena([rat("r1"), red("ida"), bystander("r2", 0, 0, { horde: "rats" })]))).toEqual([
    "r1",
    "ida",
    "r2",
  ]);
});
