import { expect, test } from "vitest";
import { roundsToClose } from "../../../src/rules/position/falling-back.ts";
import { advance, arena, blue, fallBack, hold, kick, moveTo, prepare, red, shoot, skirmish, strike } from "../kit.js";

const pair = (ida) => [red("ida", 0, 0, { speed: 3, ...ida }), blue("oz", 1, 0), blue("pim", 2, 0)];
const fallen = (ida, options) => skirmish(pair(ida), options).play({ ida: fallBack });
const close = { oz: advance("ida") };
const blow = { oz: strike("ida") };

test("distance attacks still reach it, but no blow or kick", () => {
  const bout = fallen().play({ oz: [shoot("ida"), kick("ida"), strike("ida")] });
  expect([bout.hp("ida"), bout.refusals]).toEqual([[37], ["oz fallen-back", "oz fallen-back"]]);
});

test.each([
  [0, "square"],
  [2, "square"],
  [1, "none"],
])("a vantage of %i adds as many rounds of closing (%s)", (vantage, grid) => {
  const bout = fallen({ vantage }, { grid });
  for (let round = 0; round <= vantage; round++) bout.play(blow, close);
  expect([bout.play(blow).hp("ida"), bout.refusals.length]).toEqual([[37], vantage + 1]);
});

test("each attacker closes for itself", () => {
  expect(fallen().play({ pim: advance("ida") }, { ...blow, pim: strike("ida") }).refusals).toEqual(["oz fallen-back"]);
});

test.each([
  ["a hold", [advance("ida"), hold], 1],
  ["a refused blow", [advance("ida"), strike("ida")], 1],
  ["a refused blow before it", [strike("ida"), advance("ida")], 1],
  ["a refused second advance", [advance("ida"), advance("ida")], 1],
  ["an advance as a second move", [{ move: strike("ida"), second: advance("ida") }, hold], 1],
  ["a shot before it", [shoot("ida"), advance("ida")], 0],
  ["a shot after it", [advance("ida"), hold, shoot("ida")], 0],
  ["a preparation", [advance("ida"), prepare], 0],
])("a round of closing with %s", (_, oz, rounds) => {
  for (const grid of ["square", "none"]) {
    const bout = fallen({ vantage: 2 }, { grid }).play({ oz }, {});
    expect(3 - roundsToClose(bout.get("oz"), bout.get("ida"))).toBe(rounds);
  }
});

test("the round must be over before the blow can fall", () => {
  const rush = { oz: [advance("ida"), strike("ida")] };
  const bout = fallen().play(rush);
  expect([bout.hp("ida"), bout.play(rush).hp("ida"), bout.refusals]).toEqual([[40], [37], ["oz fallen-back"]]);
});

test("two advances on one who is adjacent are one round, and an advance on another spoils it", () => {
  const left = (oz) => {
    const bout = fallen({ vantage: 3 }, { grid: "none" }).play(close, { pim: advance("oz") }, { oz });
    return roundsToClose(bout.get("oz"), bout.get("ida"));
  };
  expect([left([advance("ida"), advance("ida")]), left([advance("ida"), advance("pim")])]).toEqual([2, 3]);
});

test.each([
  ["dodge", "oz", { "oz.defend": "dodge", dodge: 99 }],
  ["dive", "pim", { "oz.dive": "dive", agility: 99 }],
])("a %s spoils no round of closing, nor excuses a later shot", (_, victim, script) => {
  const bout = fallen({ vantage: 1 }, { grid: "none", script });
  bout.play({ ida: [hold, shoot(victim)], oz: [advance("ida"), hold, hold] }, { oz: [advance("ida"), shoot("ida")] });
  expect(bout.rolled).toContain(victim === "oz" ? "oz.dodge" : "oz.agility");
  expect(roundsToClose(bout.get("oz"), bout.get("ida"))).toBe(1);
});

test("an advance made before the fighter fell back does not count", () => {
  const bout = skirmish(pair(), { grid: "none" }).play({ ida: [hold, fallBack], ...close });
  expect(roundsToClose(bout.get("oz"), bout.get("ida"))).toBe(1);
});

test("falling back again does not restart the count", () => {
  expect(
    fallen({ vantage: 1 })
      .play(close, { ida: fallBack, ...close }, blow)
      .hp("ida"),
  ).toEqual([37]);
});

test.each([
  ["an advance", advance("oz"), 37],
  ["a blow", strike("oz"), 37],
  ["a move that ends beside an enemy", moveTo(0, 0), 37],
  ["a shot", shoot("oz"), 40],
])("the protection after %s", (_, ida, hp) => {
  const bout = fallen({ vantage: 5 });
  if (ida.kind === "use") bout.play(close);
  expect(bout.play({ ida }, blow).hp("ida")).toEqual([hp]);
});

test("there is no protection for one who ends beside an enemy, or with the switch off", () => {
  expect(fallen({ speed: 0 }).play(blow).hp("ida")).toEqual([37]);
  expect(arena(pair()).play({ ida: fallBack }, blow).refusals).toEqual(["oz out-of-reach"]);
});
