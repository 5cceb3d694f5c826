import { describe, expect, test } from "vitest";
import { AROUND, blue, full, hold, red, retreat, shoot, skirmish, strike, use, wall } from "../kit.js";

/** Five rats round Ida. The last in the roster, r4, is the one left waiting. */
const ringed = ({ rat, ida, others = [], ...options } = {}) =>
  skirmish(
    [
      ...AROUND.slice(0, 5).map(([x, y], n) => blue(`r${n}`, x, y, rat)),
      red("ida", 0, 0, { hp: 200, ...ida }),
      ...others,
    ],
    options,
  );

const bite = strike("ida");
const all = { r0: bite, r1: bite, r2: bite, r3: bite, r4: bite };

describe("a place", () => {
  test("is kept from round to round against a quicker newcomer", () => {
    expect(ringed({ script: { "r4.initiative": [1, 9] } }).play(all, all).refusals).toEqual([
      "r4 crowded",
      "r4 crowded",
    ]);
  });

  test("serves for all of its holder's actions", () => {
    expect(
      ringed()
        .play({ ...all, r0: [bite, bite, bite] })
        .rolls("attack"),
    ).toHaveLength(6);
  });

  test.each([
    ["retreats", retreat],
    ["strikes someone else", strike("bo")],
    ["shoots someone else", shoot("bo")],
  ])("frees at once when a holder who has not used it %s", (_, r0) => {
    expect(ringed({ others: [red("bo", 2, 0)] }).play(all, { ...all, r0 }).refusals).toEqual(["r4 crowded"]);
  });

  test("frees at once when such a holder falls or is dragged off", () => {
    for (const changes of [{ hp: 0 }, { x: 7 }]) {
      expect(ringed().play(all).edit("r0", changes).play({ r4: bite }).refusals).toEqual(["r4 crowded"]);
    }
  });

  test("that has been used frees only at the next round", () => {
    const bout = ringed({ rat: { hp: 3 } }).play({ ...all, r4: [hold, bite], ida: strike("r0") });
    expect(bout.refusals).toEqual(["r4 crowded"]);
    expect(bout.play(all).refusals).toEqual(["r4 crowded"]);
  });

  test("lapses after a whole round without an attack", () => {
    const idle = { ...all, r0: hold };
    expect(ringed().play(all, idle, idle).refusals).toEqual(["r4 crowded", "r4 crowded"]);
  });

  test("is not needed for a distance attack, or with crowding off", () => {
    expect(ringed().play({ ...all, r4: shoot("ida") }).refusals).toEqual([]);
    expect(ringed({ specs: { crowding: false } }).play({ ...all, ida: strike("r4") }).refusals).toEqual([]);
  });

  test("follows the GM's word on open sides over the map's", () => {
    expect(
      ringed({ ida: { surroundings: "corner" } })
        .play(all)
        .rolls("attack"),
    ).toHaveLength(2);
  });
});

describe("a surrounded fighter", () => {
  const others = [blue("oz", 8, 0), blue("bat", -1, -1, { flies: true }), red("bo", 0, 6)];

  test.each([
    ["strikes a holder", strike("r1"), []],
    ["cannot strike one who waits", strike("r4"), ["ida waiting"]],
    ["cannot shoot past them", shoot("oz"), ["ida waiting"]],
    ["strikes a flier, for whom there is room", strike("bat"), []],
    ["can still ward a friend", use("shell", "bo"), []],
  ])("%s", (_, ida, refusals) => {
    expect(ringed({ others }).play({ ...all, r4: hold, ida }).refusals).toEqual(refusals);
  });

  test("is free again once a holder falls", () => {
    expect(
      ringed({ rat: { hp: 3 } })
        .play({ ...all, r4: hold, ida: [strike("r0"), strike("r4")] })
        .hp("r4"),
    ).toEqual([0]);
  });

  test("needs only two holders in a corner", () => {
    const fighters = [blue("r0", 1, 0), blue("r1", 0, 1), blue("r2", 1, 1), red("ida", 0, 0)];
    const bout = full(fighters, { walls: [wall(0, 0, 6, 0), wall(0, 0, 0, 6)] });
    expect(bout.play({ r0: bite, r1: bite, ida: strike("r2") }).refusals).toEqual(["ida waiting"]);
  });
});
