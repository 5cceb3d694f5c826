import { expect, test } from "vitest";
import { NEAREST } from "../../../src/rules/model/moves.ts";
import { meleeCompany } from "../../../src/rules/model/range.ts";
import { advance, blue, bystander, full, green, kick, protect, red, shoot, strike, use } from "../kit.js";

const targetsOf = (bout, by) =>
  bout.events("action").flatMap((action) => (action.by === by ? (action.move.targets ?? []) : []));

test("with no map, the nearest is an enemy in melee, or else the first in sight on the roster", () => {
  const fighters = [
    red("ida"),
    red("bo"),
    bystander("cat"),
    blue("ghost", 0, 0, { hidden: true }),
    blue("oz"),
    blue("pim"),
  ];
  const bout = full(fighters, { grid: "none" }).play({ ida: [shoot(NEAREST), advance("pim"), shoot(NEAREST)] });
  expect(targetsOf(bout, "ida")).toEqual(["oz", "pim"]);
});

test("the nearest enemy may be on any other team, and a spell names each only once", () => {
  const bout = full([red("ida"), blue("oz", 6, 0), green("pim", 3, 0), green("quin", 9, 0)]);
  bout.play({ ida: use("spark", NEAREST, NEAREST) });
  expect(targetsOf(bout, "ida")).toEqual(["pim", "oz"]);
});

test("a kick at the nearest passes over one who is too close for a run-up", () => {
  const bout = full([red("ida"), blue("oz", 1, 0), blue("pim", 0, 4)]).play({ ida: kick(NEAREST) });
  expect(targetsOf(bout, "ida")).toEqual(["pim"]);
});

test("a blow at the nearest goes past one who is out of bounds, to the far half of a Protect pair", () => {
  const fighters = [red("bo", 1, 1), red("ida"), blue("oz", 1, 0), blue("pim", 2, 0)];
  const bout = full(fighters, { specs: { targetLimit: 1 } }).play({ oz: protect("pim") });
  expect(meleeCompany(bout.fight, bout.get("ida")).map(({ id }) => id)).toEqual(["bo", "oz", "pim"]);
  bout.play({ bo: strike("oz"), ida: strike(NEAREST) });
  expect(targetsOf(bout, "ida")).toEqual(["pim"]);
});
