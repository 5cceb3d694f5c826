import { expect, test } from "vitest";
import { flawInFormula, isPastLimits, parseFormula } from "../../src/rules/dice/formula.ts";
import { seededDice } from "../../src/rules/dice/seeded-dice.ts";

/** Every total that a formula can roll, once for each way of rolling it. */
function totalsOf(formula, rolled = []) {
  let next = 0;
  let wanted;
  const total = formula.roll((faces) => rolled[next++] ?? ((wanted ??= faces), 1));
  if (wanted === undefined) return [total];
  return Array.from({ length: wanted }, (_, face) => totalsOf(formula, [...rolled, face + 1])).flat();
}

test.each([
  ["2d6", 2, 12],
  [" 2 D 6 + 3 ", 5, 15],
  ["d%", 1, 100],
  ["-d4", -4, -1],
  ["1d8-1d4+-2", -5, 5],
  ["4d6kh3", 3, 18],
  ["3d4KL2", 2, 8],
  ["2d20k", 1, 20],
  ["2d4kh9", 2, 8],
  ["7", 7, 7],
])("%s runs from %i to %i, with the mean of all its rolls", (text, min, max) => {
  const formula = parseFormula(text);
  const totals = totalsOf(formula);
  expect([formula.min, formula.max]).toEqual([min, max]);
  expect([Math.min(...totals), Math.max(...totals)]).toEqual([min, max]);
  expect(formula.mean).toBeCloseTo(totals.reduce((a, b) => a + b) / totals.length, 9);
});

test.each(["", "d", "2d", "1d0", "2d6+", "2 6", "1d6x", "2*3", "1.5", "501d6", "1d10001"])(
  "%j is no formula",
  (text) => {
    expect(parseFormula(text)).toBeNull();
  },
);

test("the limit on dice counts every term, in any notation", () => {
  expect(["500d6", "300d6+201d4", "(999d6)x"].map(isPastLimits)).toEqual([false, true, true]);
});

test("a seed always gives the same totals", () => {
  const totals = (seed) => Array(20).fill("3d6").map(seededDice(seed));
  expect(totals(5)).toEqual(totals(5));
  expect(totals(5)).not.toEqual(totals(6));
});

test("the first rolls of neighbouring seeds cover the die evenly", () => {
  const counts = Array(6).fill(0);
  for (let seed = 0; seed < 6000; seed++) counts[seededDice(seed)("1d6") - 1]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test.each([
  ...["2d6", "2d6r1", "@agility/10", "1d6/0.5", "4df", "dc", "{1,2}kh", "1d6[d0]", "1d06"].map((text) => [text, null]),
  ...["1d0", "1d6 + d00", "1/0", "2d6 / 0.0", "9999999999999"].map((text) => [text, "noNumber"]),
  ...["2d", "2d6+", "fast"].map((text) => [text, "unreadable"]),
  ["501d6", "tooBig"],
])("the flaw in %s is %s", (text, flaw) => {
  expect(flawInFormula(text)).toBe(flaw);
});
