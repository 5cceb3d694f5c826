import { expect, test } from "vitest";
import { aim } from "../../../src/rules/round/aim.ts";
import { NEAREST } from "../../../src/rules/model/moves.ts";
import { REASONS } from "../../../src/rules/round/refusals.ts";
import { blue, full, GEAR, kick, moveTo, protect, red, shoot, strike, use } from "../kit.js";

/** Each obstacle to Ida's attack on Oz, in the order that they are given. */
const OBSTACLES = {
  unable: ({ ida }) => (ida.state.unableUntil = 1),
  "no-item": ({ ida }) => ida.items.forEach((item) => (item.uses = 0)),
  "already-moved": ({ ida }) => (ida.state.movedIn = 1),
  "target-down": ({ oz }) => (oz.state.down = true),
  disrupted: ({ ida }) => (ida.state.hurtIn = 1),
  "fallen-back": ({ oz }) => (oz.state.fallenBack = true),
  "out-of-reach": ({ oz }) => (oz.x = 50),
  "too-close": ({ oz }) => (oz.x = Math.max(1, oz.x - 2)),
  "target-limit": ({ oz }) => (oz.state.attackedBy = ["bo"]),
  waiting: ({ ida, pim }) => takeLastPlace(pim, ida),
  crowded: ({ oz, bo }) => takeLastPlace(bo, oz),
};

function takeLastPlace(holder, target) {
  target.state.surroundings = "deadEnd";
  target.state.places = [{ by: holder.id, round: 1 }];
  holder.state.holding = target.id;
}

test.each([
  ["kick", kick("oz"), 3, ["disrupted"]],
  ["blow", strike("oz"), 1, ["already-moved", "disrupted", "too-close"]],
  ["spell", use("spark", "oz"), 3, ["already-moved", "fallen-back", "too-close", "crowded"]],
  ["shot", shoot("oz"), 3, ["already-moved", "disrupted", "fallen-back", "too-close", "crowded"]],
])("a %s is refused for the first reason that applies to it", (_, move, x, harmless) => {
  const reasons = Object.keys(OBSTACLES);
  for (let from = 0; from <= reasons.length; from++) {
    const items = GEAR.map((item) => ({ ...item, uses: 1 }));
    const fighters = [red("ida", 0, 0, { items }), blue("oz", x, 0), red("bo", x, 1), blue("pim", -1, 0)];
    const { fight } = full(fighters, { specs: { targetLimit: 1 } }).begin();
    const inPlay = reasons.slice(from);
    for (const reason of inPlay) OBSTACLES[reason](Object.fromEntries(fight.byId));
    const [refusal] = aim(fight, fight.fighters[0], move).refusals;
    expect(REASONS[refusal?.cause]).toBe(inPlay.find((reason) => !harmless.includes(reason)));
  }
});

test.each([
  ["missing", use("lance", "oz"), {}],
  ["banned", use("spark", "oz"), { specs: { spells: false } }],
  ["banned", use("leaf", "oz"), { specs: { scrolls: false } }],
  ["banned", use("shell", "bo"), { specs: { wards: false } }],
  ["protectOff", protect("bo"), { specs: { protect: false } }],
  ["self", shoot("ida"), {}],
  ["noMap", moveTo(2, 2), { grid: "none" }],
  ["tooFar", protect("bo"), {}],
  ["notAdjacent", strike(NEAREST), {}],
])("%s refuses %j", (cause, ida, options) => {
  const items = [...GEAR, { ...GEAR[3], id: "leaf", scroll: true, uses: 1 }];
  const bout = full([red("ida", 0, 0, { items }), red("bo", 9, 0), blue("oz", 4, 4)], options).play({ ida });
  expect([bout.events("refused").map((refusal) => refusal.cause), bout.actors]).toEqual([[cause], []]);
});

test("a spell goes ahead on those of its targets who are available", () => {
  const bout = full([red("ida"), blue("oz", 50, 0), blue("pim", 3, 0)]).play({ ida: use("spark", "oz", "pim") });
  expect([bout.refusals, bout.hp("oz", "pim")]).toEqual([["ida out-of-reach"], [40, 37]]);
});
