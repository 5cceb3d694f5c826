import { expect, test } from "vitest";
import { dismiss, reconcile, reinforce } from "../../../src/rules/gm/hand-edits.ts";
import { blue, entrant, full, hold, prepare, red, shoot, strike } from "../kit.js";

const cast = [blue("oz", 1, 0), red("ida"), red("bo", 0, 1), blue("pim", 5, 5)];

function remove(bout, id) {
  dismiss(bout.fight, bout.get(id));
  reconcile(bout.fight);
  return bout;
}

test("removing a fighter who has acted skips nobody, and attacks on it turn to second moves or holds", () => {
  const bout = full(cast, { script: { "bo.defend": "dodge", dodge: 1 } });
  bout.declare({
    oz: [prepare, prepare],
    ida: { move: strike("oz"), second: shoot("pim") },
    bo: strike("oz"),
    pim: shoot("bo"),
  });
  remove(bout.act(1), "oz").act();
  expect([bout.actors, bout.refusals]).toEqual([
    ["oz", "ida", "pim"],
    ["ida target-down", "bo target-down"],
  ]);
  expect([bout.hp("pim", "bo"), bout.events("fled").length]).toEqual([[37, 40], 1]);
});

test("removing the fighter who is up next passes the turn on", () => {
  const bout = full(cast).declare({ oz: prepare, ida: prepare, bo: prepare }).act(1);
  expect([remove(bout, "ida").act().actors, bout.refusals]).toEqual([["oz", "bo"], []]);
});

test.each(["ida", "oz"])("an attack already taken up comes to nothing if %s is removed", (id) => {
  const bout = full(cast)
    .declare({ ida: strike("oz") })
    .step()
    .step();
  expect([bout.actors, remove(bout, id).act().rolled]).toEqual([["ida"], []]);
});

test("a fighter marked defeated is down, whatever its hit points, until the mark is lifted", () => {
  const bout = full(cast)
    .begin()
    .edit("oz", { defeated: true })
    .play({ ida: strike("oz"), oz: prepare });
  bout.edit("oz", { defeated: false }).play({ oz: prepare });
  expect([bout.refusals, bout.actors]).toEqual([["ida target-down"], ["oz"]]);
});

test("removing the last enemy ends the fight", () => {
  expect(remove(remove(full(cast).begin(), "oz"), "pim").fight.state.outcome.winner).toBe("red");
});

test("a reinforcement can be attacked at once, and acts from the next round with its horde", () => {
  const bout = full([blue("r1", 3, 0, { horde: "rats" }), red("ida")]).begin();
  reinforce(bout.fight, [entrant(bout.fight.ground, blue("r2", 1, 0, { horde: "rats" }))]);
  bout.play({ r1: prepare, ida: strike("r2") }, { r1: prepare, ida: hold });
  expect([bout.actors, bout.hp("r2"), bout.rolls("initiative", "r2")]).toEqual([["r1", "ida", "r1", "r2"], [37], []]);
});
