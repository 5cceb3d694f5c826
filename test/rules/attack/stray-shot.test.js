import { expect, test } from "vitest";
import { advance, arena, blue, bystander, full, green, hold, red, shoot, strike, use } from "../kit.js";

const line = [red("ida", -6, 0), blue("oz", 0, 0)];
const script = { attack: 85, stray: 50 };
const struck = (bout) => bout.events("strayed").map(({ target }) => target);

test.each([
  ["straight behind", [red("bo", 1, 0)], ["bo"]],
  ["at exactly 45°", [red("bo", 1, -1)], ["bo"]],
  ["nearest the line", [red("bo", 1, 1), red("cy", 1, 0)], ["cy"]],
  ["first in the roster of two alike", [red("bo", 1, 1), red("cy", 1, -1)], ["bo"]],
  ["of a third team", [green("ned", 1, 0)], ["ned"]],
  ["beside, in front or not adjacent", [red("bo", 0, 1), red("cy", -1, 0), red("di", 2, 0)], []],
  ["down, or no enemy of the target", [red("bo", 1, 0, { hp: 0 }), blue("pim", 1, 1), bystander("cat", 1, -1)], []],
])("a miss and a fighter %s", (_, others, victims) => {
  const bout = full([...line, ...others], { script }).play({ ida: shoot("oz") });
  expect([struck(bout), bout.rolls("stray").length]).toEqual([victims, victims.length]);
});

const behind = [...line, red("bo", 1, 0), red("cy", 2, 0)];

test.each([
  ["a missed spell", use("spark", "oz"), {}, ["bo"]],
  ["a dodged missile", shoot("oz"), { attack: 5, defend: "dodge", dodge: 1 }, ["bo"]],
  ["a blocked missile", shoot("oz"), { attack: 5, defend: "block", block: 1 }, []],
  ["a miss that rolls 51", shoot("oz"), { stray: 51 }, []],
  ["a critical miss", shoot("oz"), { attack: 98, avoid: 20 }, []],
])("%s strays to %j", (_, ida, more, victims) => {
  expect(struck(full(behind, { script: { ...script, ...more } }).play({ ida, oz: hold }))).toEqual(victims);
});

test("a blow never strays, and nor does anything in the arena", () => {
  expect(struck(full(behind.with(0, red("ida", -1, 0)), { script }).play({ ida: strike("oz") }))).toEqual([]);
  expect(struck(arena(behind, { script: { ...script, attack: 2 } }).play({ ida: shoot("oz") }))).toEqual([]);
});

test("it allows no defence and no dive", () => {
  const bout = full(behind, { script }).play({ ida: shoot("oz"), bo: hold, cy: hold });
  expect([bout.hp("bo"), bout.choices]).toEqual([[37], []]);
});

test("with no map it picks among the target's melee opponents", () => {
  const bout = full([...behind, red("di")], { grid: "none", script: { ...script, victim: 2 } });
  bout.play({ bo: advance("oz"), di: advance("oz") }, { ida: shoot("oz") });
  expect([struck(bout), bout.rolls("victim")[0].formula]).toEqual([["di"], "1d2"]);
});
