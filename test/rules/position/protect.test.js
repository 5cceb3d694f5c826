import { describe, expect, test } from "vitest";
import { wouldExposeTo } from "../../../src/rules/position/protect.ts";
import {
  advance,
  arena,
  blue,
  fallBack,
  full,
  hideBehind,
  hold,
  kick,
  moveTo,
  protect,
  red,
  retreat,
  shoot,
  strike,
  use,
  wall,
} from "../kit.js";

/** Bo guards Ida from the east, where Oz stands off. */
const cast = [red("bo", 1, 0), red("ida", 0, 0), red("cy", 1, 3), blue("oz", 6, 0), blue("pim", 4, -3)];
const guarded = (options, preset = arena) => preset(cast, options).play({ bo: protect("ida") });
const shot = { oz: shoot("ida") };

test("whoever starts it goes to the other", () => {
  const apart = [red("bo", 4, 0), red("ida", 0, 0), blue("oz", 9, 9)];
  const spots = (declarations) => ["bo", "ida"].map((id) => arena(apart).play(declarations).at(id));
  expect([spots({ bo: protect("ida") }), spots({ ida: hideBehind("bo") })]).toEqual([
    [
      [1, 0],
      [0, 0],
    ],
    [
      [4, 0],
      [3, 0],
    ],
  ]);
});

describe.each(["square", "none"])("with grid %s", (grid) => {
  test.each([
    ["a missile", [shot], [37, 40]],
    ["a kick", [{ oz: kick("ida") }], [37, 40]],
    ["a spell", [{ oz: use("spark", "ida") }], [40, 37]],
    ["a blow from beside the protector", [{ oz: advance("bo") }, { oz: strike("ida") }], [40, 37]],
    ["a missile from melee range", [{ oz: advance("bo") }, shot], [40, 37]],
  ])("whom %s at the protectee strikes", (_, rounds, hp) => {
    expect(
      guarded({ grid })
        .play(...rounds)
        .hp("bo", "ida"),
    ).toEqual(hp);
  });

  test("an enemy who advanced on one is at melee range with only that one once they part", () => {
    const bout = guarded({ grid }).play(
      { oz: advance("bo") },
      { ida: retreat, oz: strike("ida") },
      { oz: strike("bo") },
    );
    expect([bout.refusals, bout.hp("bo")]).toEqual([["oz out-of-reach"], [37]]);
  });

  test.each([
    { bo: advance("pim") },
    { bo: advance("ida") },
    { ida: retreat },
    { ida: fallBack },
    { bo: kick("pim") },
    { bo: protect("cy") },
    { ida: hideBehind("cy"), cy: retreat },
  ])("it breaks the instant of %j", (declarations) => {
    expect(
      guarded({ grid })
        .play({ ...declarations, ...shot })
        .hp("bo", "ida"),
    ).toEqual([40, 37]);
  });
});

test("it breaks on any other move, a fall or a drag, and does not come back", () => {
  const bouts = [
    guarded().play({ bo: moveTo(1, 1) }),
    guarded().edit("bo", { hp: 0 }).edit("bo", { hp: 40 }),
    guarded().edit("bo", { x: 3 }).edit("bo", { x: 1 }),
  ];
  expect(bouts.flatMap((bout) => bout.play(shot).hp("ida"))).toEqual([37, 37, 37]);
});

test("it is suspended by a critical miss or a lost round, and returns by itself", () => {
  const bout = guarded({ script: { "bo.attack": 1, avoid: 20 } }).play({ bo: shoot("oz"), ...shot }, shot);
  bout.rule({ kind: "loseRounds", fighters: ["bo"], rounds: 1 });
  expect(
    bout
      .play(shot, shot)
      .events("hit")
      .map(({ target }) => target),
  ).toEqual(["ida", "bo", "ida", "bo"]);
});

test("the protectee's wards count against the shot, and the protector's do not", () => {
  const bout = guarded().play(
    { bo: use("haven", "bo"), ida: use("shell", "bo"), ...shot },
    { ida: use("shell", "ida"), ...shot },
  );
  expect([bout.needs("attack", "oz"), bout.hp("bo")]).toEqual([[9, 13], [34]]);
});

test("it is the protector who defends", () => {
  const bout = guarded({}, full).play({ bo: hold, ida: hold, ...shot });
  expect(bout.choices.map(({ by, purpose }) => `${by.id} ${purpose}`)).toEqual(["bo defend", "ida dive"]);
});

test.each([protect("bo"), protect("ida"), hideBehind("bo"), hideBehind("ida"), protect("oz")])(
  "a third cannot %j",
  (cy) => {
    expect(guarded().play({ cy }).refusals).toEqual(["cy protect-taken"]);
  },
);

test("melee range with both never reaches through a wall", () => {
  const bout = guarded({ walls: [wall(-2, 1, 1.6, 1)] })
    .edit("oz", { x: 2, y: 1 })
    .edit("pim", { x: 0, y: 1 });
  expect(bout.play({ oz: strike("bo"), pim: strike("ida") }).refusals).toEqual(["pim out-of-reach"]);
  const hidden = arena([red("bo", 1, 0), red("ida", 0, 0), blue("oz", 1, 1)], { walls: [wall(1, 0.8, 1, 5)] });
  expect(hidden.play({ bo: protect("ida"), oz: strike("ida") }, { oz: strike("bo") }).refusals).toEqual([
    "oz out-of-reach",
  ]);
});

test("hiding behind a fighter in melee is known to expose the protectee", () => {
  const bout = arena([red("bo", 4, 0), red("ida", 0, 0), blue("oz", 5, 0), blue("pim", 9, 0)]);
  expect(wouldExposeTo(bout.fight, bout.get("ida"), bout.get("bo")).map(({ id }) => id)).toEqual(["oz"]);
});
