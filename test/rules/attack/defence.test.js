import { expect, test } from "vitest";
import { arena, blue, boot, full, hold, item, kick, mace, prepare, red, shoot, sling, strike, use } from "../kit.js";

const duel = (oz) => [red("ida", 0, 0), blue("oz", 1, 0, { agility: 44, ...oz })];
const offered = (bout) =>
  bout.choices.flatMap(({ offers }) => offers.map(({ option, check }) => `${option} ${check.need}`));

test.each([
  ["a blow", strike("oz"), {}, ["block 60", "dodge 44"]],
  ["a missile", shoot("oz"), {}, ["block 60", "dodge 44"]],
  ["a kick", kick("oz"), { x: 3 }, ["block 60", "dodge 44"]],
  ["a spell", use("spark", "oz"), {}, ["dodge 44"]],
  ["a blow, with no melee weapon", strike("oz"), { items: [sling, boot] }, ["dodge 44"]],
  [
    "a blow, with several",
    strike("oz"),
    { items: [mace, item("pike", "melee", { rating: 72 }), { ...sling, rating: 90 }] },
    ["block 72", "dodge 44"],
  ],
])("the defences against %s", (_, ida, oz, offers) => {
  expect(offered(full(duel(oz)).play({ ida, oz: hold }))).toEqual(offers);
});

test.each([
  ["block", 59, 40],
  ["block", 60, 37],
  ["dodge", 43, 40],
  ["dodge", 44, 37],
])("a %s of %i leaves %i hit points, and is the only defence tried", (defend, rolled, hp) => {
  const bout = full(duel(), { script: { defend, [defend]: rolled } }).play({ ida: strike("oz"), oz: [hold, hold] });
  expect([bout.hp("oz"), bout.choices.length]).toEqual([[hp], 1]);
});

test("nothing is offered against a miss, to one who declared nothing, or in the arena", () => {
  const bouts = [
    full(duel(), { script: { attack: 80 } }).play({ ida: strike("oz"), oz: hold }),
    full(duel()).play({ ida: strike("oz") }),
    arena(duel()).play({ ida: strike("oz"), oz: hold }),
  ];
  expect(bouts.flatMap(offered)).toEqual([]);
});

test.each([
  ["a hold", [strike("ida"), hold, prepare], ["use", "prepare"]],
  ["else the last action", [strike("ida"), prepare], ["use"]],
])("a reaction spends %s, and makes the next roll harder", (_, oz, moves) => {
  const bout = full(duel(), { script: { "oz.defend": "block", block: 1 } }).play({ ida: strike("oz"), oz });
  expect(bout.events("action").flatMap(({ by, move }) => (by === "oz" ? move.kind : []))).toEqual(moves);
  expect(bout.needs("attack", "oz")).toEqual([45]);
});

test("a refused action pays for a reaction, and reactions run out", () => {
  const bout = full(duel(), { script: { "oz.initiative": 9, "oz.defend": "dodge", dodge: 99 } });
  bout.play({ ida: [strike("oz"), strike("oz"), strike("oz")], oz: [kick("ida"), hold] });
  expect(bout.needs("dodge")).toEqual([44, 29]);
});
