import { expect, test } from "vitest";
import { arena, blue, fallBack, full, hold, prepare, red, shoot, strike, use, wall } from "../kit.js";

const party = (bo) => [red("bo", 0, 1, { agility: 55, ...bo }), red("ida", 0, 0), blue("oz", 1, 0)];
const script = { dive: "dive", agility: 54, location: 60, damage: 9 };
const blow = { oz: strike("ida"), bo: hold };

test("the diver takes the blow in the same place, through its own armour, after the victim's defence", () => {
  const bout = full(party({ armour: { leftArm: 2 } }), { script: { ...script, "ida.defend": "dodge", dodge: 99 } });
  bout.play({ ...blow, ida: hold });
  expect(bout.rolled).toEqual(["oz.attack", "oz.location", "ida.dodge", "bo.agility", "oz.damage"]);
  expect([bout.hp("ida", "bo"), bout.get("bo").wounds.leftArm]).toEqual([[40, 33], 7]);
});

test.each([
  [0, 30],
  [1, 15],
  [2, 0],
])("after %i actions the diver blocks under %i, and dives with no penalty", (used, need) => {
  const bout = full(party(), { script: { ...script, "bo.defend": "block", block: 14 } });
  bout.play({ bo: [hold, hold, hold].fill(prepare, 0, used), oz: [hold, strike("ida")] });
  expect([bout.needs("agility"), bout.needs("block")]).toEqual([[55], [need]]);
  expect(bout.hp("ida", "bo")).toEqual([40, need > 14 ? 40 : 31]);
});

test("a diver cannot dodge, nor block a spell", () => {
  const offers = (oz) =>
    full(party(), { script })
      .play({ ...blow, oz })
      .choices.flatMap((choice) => choice.offers.map(({ option }) => option));
  expect([offers(strike("ida")), offers(use("spark", "ida"))]).toEqual([["dive", "block"], ["dive"]]);
});

test.each([
  [55, ["cy.agility", "bo.agility"], [40, 31, 40], []],
  [10, ["cy.agility"], [40, 40, 31], ["bo"]],
])("the earlier teammate tries first (rolling %i), and trying costs every action", (agility, tries, hp, stillAct) => {
  const bout = full([...party(), red("cy", -1, 0)], {
    script: { ...script, "cy.initiative": 5, "oz.initiative": 9, "cy.agility": agility },
  });
  bout.play({ ...blow, bo: [hold, prepare], cy: [prepare, prepare] });
  expect(bout.rolled.filter((roll) => roll.endsWith("agility"))).toEqual(tries);
  expect([bout.hp("ida", "bo", "cy"), bout.actors]).toEqual([hp, ["oz", ...stillAct]]);
  expect(bout.choices[0].queue.map(({ by }) => by.id).slice(1)).toEqual(["bo"]);
});

test.each([
  ["two spaces off", () => full(party({ y: 2 }), { script }).play(blow)],
  ["behind a wall", () => full(party(), { script, walls: [wall(-3, 1, 3, 1)] }).play(blow)],
  ["on another team", () => full(party({ team: "green" }), { script }).play(blow)],
  ["with no action left", () => full(party(), { script }).play({ ...blow, bo: prepare })],
  [
    "who has fumbled",
    () =>
      full(party(), { script: { ...script, "bo.attack": 99, avoid: 20 } }).play({ ...blow, bo: [strike("oz"), hold] }),
  ],
  ["in the arena", () => arena(party(), { script }).play(blow)],
])("nobody dives %s", (_, played) => {
  expect(played().hp("ida", "bo")).toEqual([31, 40]);
});

test.each([
  ["neither has fallen back", {}, [40, 31]],
  ["both have", { ida: fallBack, bo: fallBack }, [40, 31]],
  ["only the victim has", { ida: fallBack }, [31, 40]],
  ["only the diver has", { bo: fallBack }, [31, 40]],
])("a dive with no map, when %s", (_, before, hp) => {
  const bout = full(party(), { script, grid: "none" }).play(before, { oz: shoot("ida"), bo: hold });
  expect(bout.hp("ida", "bo")).toEqual(hp);
});

test("with no map, every teammate is asked in initiative order", () => {
  const bout = full([...party(), red("cy"), red("di")], { grid: "none", script: { "di.initiative": 5 } });
  bout.play({ oz: shoot("ida"), bo: hold, cy: hold, di: hold });
  const idsOf = (choices) => choices.map(({ by }) => by.id).join(" ");
  expect([idsOf(bout.choices), idsOf(bout.choices[0].queue)]).toEqual(["di bo cy", "di bo cy"]);
});
