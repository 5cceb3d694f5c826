import { expect, test } from "vitest";
import { attackCheck, d20Check, percentChance, plainCheck } from "../../src/rules/dice/check.ts";
import { specsOf } from "../../src/rules/model/specs.ts";
import { newFighterState } from "../../src/rules/model/state.ts";
import { describeCheck, describeRoll } from "../../src/wording/checks.ts";
import { words } from "./english.js";

const fighter = (state) => ({ state: { ...newFighterState({}), ...state } });
const shielded = fighter({ wards: { shield: 3 } });
const modifiers = [
  { name: "Darkness", amount: -10, on: "own" },
  { name: "Blessing", amount: 5, on: "own" },
];
const attack = (preset, by, target, used = 0) =>
  attackCheck({ specs: specsOf(preset) }, by, { rating: 70 }, target, used);
const diversBlock = (rating, need) => ({
  ...plainCheck(need),
  sum: { rating, halved: true, actions: 30, shield: 0, modifiers: [] },
});

test.each([
  ["70 ÷ 2 − 30: under 5", diversBlock(70, 5)],
  ["40 ÷ 2 − 30: under −10", diversBlock(40, -10)],
  ["under 70", plainCheck(70)],
  ["under 70", attack("full", fighter(), fighter())],
  [
    "70 − 15 − 10 (Darkness) + 5 (Blessing) − 20 (Shield): under 30",
    attack("full", fighter({ modifiers }), shielded, 1),
  ],
  ["70 − 20 (Shield): 11 or more", attack("arena", fighter(), shielded)],
  ["12 or more", d20Check(12)],
  ["50 or less", percentChance(50)],
])("a check reads %s", (text, check) => {
  expect(describeCheck(check, words)).toBe(text);
});

test("a roll is laid out as its label, its sum and whether it passed", () => {
  const roll = (purpose, rolled, check) => describeRoll({ type: "roll", purpose, rolled, check }, words);
  expect(roll("dodge", 59, plainCheck(60))).toEqual({ label: "Dodge", sum: "under 60", passed: true });
  expect(roll("dodge", 60, plainCheck(60)).passed).toBe(false);
  expect(roll("damage", 7, null)).toEqual({ label: "Damage", sum: null, passed: null });
});

test("an attack roll with a spell is a casting, and the spell's other rolls keep their names", () => {
  const label = (purpose, kind) => describeRoll({ type: "roll", purpose, rolled: 1, check: null }, words, kind).label;
  expect([label("attack", "missile"), label("attack", "spell"), label("damage", "spell")]).toEqual([
    "Attack",
    "Casting",
    "Damage",
  ]);
});
