import { expect, test } from "vitest";
import { advance, AROUND, blue, full, red, retreat, shoot, strike, use, wall } from "../kit.js";

const causes = (bout) => bout.events("refused").map(({ cause }) => cause);

test.each([
  [0, 0],
  [0.5, 0],
  [0, 0.5],
  [0.5, 0.5],
])("a tiny fighter at %d,%d is adjacent to one square away and never two", (x, y) => {
  for (const [dx, dy] of AROUND) {
    const refusalsAt = (away) =>
      full([red("gnat", x, y, { size: "tiny" }), blue("oz", dx * away, dy * away)]).play({
        gnat: strike("oz"),
        oz: strike("gnat"),
      }).refusals;
    expect([refusalsAt(1), refusalsAt(2)]).toEqual([[], ["gnat out-of-reach", "oz out-of-reach"]]);
  }
});

const between = { walls: [wall(1, -9, 1, 9)] };

test.each([
  ["a blow in a shared space", strike("oz"), { x: 0 }, {}, []],
  ["a blow one space up", strike("oz"), { elevation: 1 }, {}, []],
  ["a blow two spaces up", strike("oz"), { elevation: 2 }, {}, ["notAdjacent"]],
  ["a blow through a wall", strike("oz"), {}, between, ["notAdjacent"]],
  ["a gridless blow across 0.45", strike("oz"), { x: 1.45 }, { grid: "gridless" }, []],
  ["a gridless blow across 0.5", strike("oz"), { x: 1.5 }, { grid: "gridless" }, ["notAdjacent"]],
  ["a shot 30 across and 30 up", shoot("oz"), { x: 30, y: 30, elevation: 30 }, {}, []],
  ["a shot 31 across", shoot("oz"), { x: 31 }, {}, ["outOfRange"]],
  ["a shot 31 up", shoot("oz"), { elevation: 31 }, {}, ["outOfRange"]],
  ["a shot through a wall", shoot("oz"), { x: 5 }, between, ["wallBetween"]],
  ["a healing through a wall", use("salve", "oz"), { x: 5 }, between, ["wallBetween"]],
])("%s", (_, ida, oz, map, refused) => {
  expect(causes(full([red("ida"), blue("oz", 1, 0, oz)], map).play({ ida }))).toEqual(refused);
});

test("with no map, an advance joins two fighters in melee and a retreat leaves every melee", () => {
  const bout = full([red("ida"), blue("oz"), blue("pim")], { grid: "none" });
  const blows = { oz: strike("ida"), pim: strike("ida") };
  bout.play({ ida: advance("oz"), ...blows }, { ida: advance("pim"), ...blows }, { ida: retreat, ...blows });
  expect(bout.refusals).toEqual(["pim out-of-reach", "oz out-of-reach", "pim out-of-reach"]);
  expect(bout.hp("ida")).toEqual([31]);
});
