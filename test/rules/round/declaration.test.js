import { expect, test } from "vitest";
import { committed, flawIn, isAwaited, mayRedeclare } from "../../../src/rules/round/declaration.ts";
import { NEAREST } from "../../../src/rules/model/moves.ts";
import { arena, blue, bystander, full, GEAR, hold, protect, red, strike, use } from "../kit.js";

const holds = (count) => Array.from({ length: count }, () => ({ move: hold }));
const cast = use("spark", "oz");

test.each([
  [null, holds(3), {}],
  ["tooManyActions", holds(4), {}],
  ["tooManyActions", holds(2), { actions: 1 }],
  ["secondsOff", [{ move: cast, second: hold }], { secondMoves: false }],
  ["backupsOff", [{ move: cast, backup: hold }], { backupMoves: false }],
  ["backupWithoutSpell", [{ move: strike("oz"), backup: hold }], {}],
  [null, [{ move: strike("oz"), second: cast, backup: hold }], {}],
  ["noTarget", [{ move: use("mace") }], {}],
  ["tooManyTargets", [{ move: use("mace", "oz", "pim") }], {}],
  ["tooManyTargets", [{ move: use("spark", "oz", "pim", NEAREST) }], {}],
  ["nearestIsEnemy", [{ move: use("salve", NEAREST) }], {}],
  ["nearestIsEnemy", [{ move: hold, second: protect(NEAREST) }], {}],
])("the flaw is %s in %j", (flaw, actions, specs) => {
  const items = GEAR.map((item) => ({ ...item, maxTargets: 2 }));
  const bout = full([red("ida", 0, 0, { items }), blue("oz"), blue("pim")], { specs });
  expect(flawIn(bout.fight, [bout.get("ida")], actions)?.flaw ?? null).toBe(flaw);
});

const trio = [red("ida"), blue("oz"), blue("pim")];
const idsOf = (fighters) => fighters.map(({ id }) => id);

test("drafts are committed in initiative order, and can change until a later opponent's is", () => {
  const bout = full(trio).declare({ ida: hold, pim: hold });
  const changeable = () => idsOf(bout.fight.fighters.filter((one) => mayRedeclare(bout.fight, one)));
  expect([idsOf(committed(bout.fight)), changeable()]).toEqual([["ida"], ["ida", "oz", "pim"]]);
  bout.declare({ oz: hold });
  expect([idsOf(committed(bout.fight)), changeable()]).toEqual([
    ["ida", "oz", "pim"],
    ["oz", "pim"],
  ]);
  bout.step();
  expect(changeable()).toEqual([]);
});

test("a hidden opponent's declaration locks nobody's, which would give it away", () => {
  const bout = full([red("ida"), blue("oz", 0, 0, { hidden: true })]).declare({ ida: hold, oz: hold });
  expect(mayRedeclare(bout.fight, bout.get("ida"))).toBe(true);
});

test("in the arena nothing is committed until declarations close", () => {
  expect(committed(arena(trio).declare({ ida: hold, oz: hold, pim: hold }).fight)).toEqual([]);
});

test("the round waits for no bystander, nor for anyone who is down or unable", () => {
  const bout = full([...trio, bystander("cat"), red("bo", 0, 0, { hp: 0 })]);
  bout.rule({ kind: "loseRounds", fighters: ["oz"], rounds: 1 });
  const { fight } = bout.begin();
  expect(idsOf(fight.fighters.filter((one) => isAwaited(fight, one)))).toEqual(["ida", "pim"]);
});
