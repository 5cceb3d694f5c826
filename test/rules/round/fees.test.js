import { expect, test } from "vitest";
import { unableToPay } from "../../../src/rules/round/fees.ts";
import { dismiss } from "../../../src/rules/gm/hand-edits.ts";
import { arena, blue, bystander, red } from "../kit.js";

const entrants = [
  red("ida", 0, 0, { purse: 12 }),
  red("bo", 0, 0, { purse: 11 }),
  blue("oz"),
  bystander("cat", 0, 0, { purse: 0 }),
];
const enter = () => arena(entrants, { specs: { fee: 12 } });
const purses = ({ fight }) => fight.fighters.map(({ purse }) => purse);

test.each([
  ["waives", (bout) => bout.rule({ kind: "enter", fighters: ["bo"], entry: { feeWaived: true } })],
  ["excludes", (bout) => dismiss(bout.fight, bout.get("bo"))],
])("the fee is taken once, and not from one whom the GM %s", (_, settle) => {
  const bout = enter();
  expect(unableToPay(bout.fight)).toEqual([bout.get("bo")]);
  settle(bout);
  expect([unableToPay(bout.fight), purses(bout.play({}, {}))]).toEqual([[], [0, 11, null, 0]]);
});

test.each([
  ["abandon", 12],
  ["draw", 0],
])("after the ruling to %s, a purse of 12 holds %i", (kind, purse) => {
  const bout = enter().edit("bo", { purse: 30 }).begin();
  bout.rule({ kind });
  expect(bout.get("ida").purse).toBe(purse);
});
