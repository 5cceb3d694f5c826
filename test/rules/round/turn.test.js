import { describe, expect, test } from "vitest";
import { NEAREST } from "../../../src/rules/model/moves.ts";
import {
  advance,
  arena,
  blue,
  bystander,
  full,
  green,
  hold,
  prepare,
  red,
  shoot,
  skirmish,
  strike,
  use,
} from "../kit.js";

const targetsIn = (bout) => bout.events("action").map(({ move }) => move.target ?? move.targets.join());

test("actions run in passes, in an order that holds for the whole round", () => {
  const bout = full([red("ida"), blue("oz"), blue("pim")], {
    script: { "pim.initiative": [9], "oz.initiative": [1, 9] },
  });
  const declarations = { ida: [prepare, prepare, prepare], oz: [prepare, hold, prepare], pim: [prepare, prepare] };
  expect(bout.play(declarations, declarations).actors.join(" ")).toBe(
    "pim ida oz pim ida ida oz oz ida pim ida pim oz ida",
  );
  expect(bout.rolls("initiative")).toHaveLength(6);
});

test("under team initiative too, each roller rolls once a round and the highest acts first", () => {
  const script = { "oz.initiative": [9, 0] };
  const bout = full([red("ida"), blue("oz"), red("bo")], { specs: { initiative: "team" }, script });
  const declarations = { ida: [prepare, prepare, prepare], oz: [prepare, prepare, prepare], bo: prepare };
  expect(bout.play(declarations, declarations).actors.join(" ")).toBe(
    "oz ida bo oz ida oz ida ida bo oz ida oz ida oz",
  );
  expect(bout.rolls("initiative")).toHaveLength(4);
});

test("a hold or a refused action costs later ones nothing", () => {
  const bout = full([red("ida"), blue("oz", 5, 0)]).play({ ida: [strike("oz"), hold, shoot("oz")] });
  expect(bout.needs("attack")).toEqual([60]);
});

describe("second and backup moves", () => {
  const fighters = [blue("oz", 1, 0), red("ida", 0, 0), blue("pim", 5, 0), blue("rue", 7, 0, { hp: 0 })];
  const cast = use("spark", "pim");
  const courses = (bout) => bout.events("action").flatMap(({ by, course }) => (by === "ida" ? course : []));

  test.each([
    ["the first is taken when it can be", false, { move: cast, second: strike("oz") }, ["first"], []],
    ["the second stands in", false, { move: strike("pim"), second: strike("oz") }, ["second"], ["out-of-reach"]],
    ["both may be refused", false, { move: strike("rue"), second: strike("pim") }, [], ["target-down", "out-of-reach"]],
    ["a backup is no second move", false, { move: use("spark", "rue"), backup: strike("oz") }, [], ["target-down"]],
    ["a second move is no backup", true, { move: cast, second: strike("oz") }, [], ["disrupted"]],
    [
      "a hurt caster falls back on the backup",
      true,
      { move: cast, second: hold, backup: strike("oz") },
      ["backup"],
      ["disrupted"],
    ],
    [
      "so does one whose spell came second",
      true,
      { move: strike("rue"), second: cast, backup: strike("oz") },
      ["backup"],
      ["target-down", "disrupted"],
    ],
    ["healing is disrupted too", true, { move: use("salve", "ida") }, [], ["disrupted"]],
  ])("%s", (_, isHurt, ida, taken, reasons) => {
    const bout = full(fighters).play({ oz: isHurt ? strike("ida") : hold, ida });
    expect([courses(bout), bout.refusals]).toEqual([taken, reasons.map((reason) => `ida ${reason}`)]);
  });

  test("nothing disrupts but hit points lost this round, with the switch on", () => {
    const together = { oz: strike("ida"), ida: cast };
    const unharmed = full(fighters.with(1, red("ida", 0, 0, { armour: { chest: 3 } }))).play(together);
    const bouts = [
      unharmed,
      skirmish(fighters).play(together),
      full(fighters).play({ oz: strike("ida") }, { ida: cast }),
    ];
    expect(bouts.map(courses)).toEqual([["first"], ["first"], ["first"]]);
  });

  test("a standing order turns to the nearest enemy when the target is down", () => {
    const bout = full(fighters.with(1, red("ida", 0, 0, { orders: { retarget: true } })));
    expect(targetsIn(bout.play({ ida: [shoot("rue"), strike("pim"), advance("rue")] }))).toEqual(["oz", "oz"]);
  });
});

describe("the target limit", () => {
  const fighters = [red("ida", 1, 0), red("bo", 4, 0), red("cy", 4, 2), green("ned", 4, 4), blue("oz", 0, 0)];

  test("counts blows, missiles and spells that miss, team by team and round by round", () => {
    const first = { ida: strike("oz"), bo: use("spark", "oz"), cy: shoot("oz"), ned: shoot("oz") };
    const bout = arena(fighters, { script: { attack: 2 } }).play(first, { cy: shoot("oz") });
    expect([bout.actors, bout.refusals]).toEqual([["ida", "bo", "ned", "cy"], ["cy target-limit"]]);
  });

  test("counts attackers and not attacks", () => {
    const twice = [shoot("oz"), shoot("oz")];
    expect(full(fighters, { specs: { targetLimit: 2 } }).play({ ida: twice, bo: twice }).refusals).toEqual([]);
  });

  test("binds a backup move", () => {
    const cy = { move: use("spark", "ned"), backup: shoot("oz") };
    const bout = arena(fighters, { script: { "oz.initiative": 9 } });
    bout.play({ oz: shoot("cy"), ida: shoot("oz"), bo: shoot("oz"), cy });
    expect(bout.refusals).toEqual(["cy disrupted", "cy target-limit"]);
  });
});

describe("nearest", () => {
  const archers = [1, 2, 3].map((n) => red(`a${n}`, 0, 0, { horde: "archers" }));

  test("is the nearest enemy available, with ties in roster order across teams", () => {
    const others = [bystander("cat", 1, 0), blue("oz", 6, 0), green("ned", 0, 4), blue("pim", 4, 0)];
    expect(targetsIn(arena([...archers, ...others]).play({ a1: shoot(NEAREST) }))).toEqual(["ned", "ned", "pim"]);
  });

  test("passes over a hidden enemy until it attacks", () => {
    const bout = full([red("ida"), blue("oz", 2, 0, { hidden: true }), blue("pim", 6, 0)]);
    bout.play({ ida: [shoot(NEAREST), shoot(NEAREST)], oz: shoot("ida") });
    expect(targetsIn(bout)).toEqual(["pim", "ida", "oz"]);
  });

  test("spreads an advancing horde over the free places", () => {
    const rats = [0, 1, 2, 3, 4, 5].map((y) => blue(`r${y}`, 0, y, { horde: "rats" }));
    const bout = full([...rats, red("ida", 3, 2), red("bo", 12, 2)]).play({ r0: advance(NEAREST) });
    expect(targetsIn(bout)).toEqual(["ida", "ida", "ida", "ida", "bo", "bo"]);
  });
});
