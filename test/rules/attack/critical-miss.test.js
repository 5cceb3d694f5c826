import { expect, test } from "vitest";
import { advance, arena, blue, full, GEAR, hold, protect, red, shoot, skirmish, spark, strike, use } from "../kit.js";

const duel = [red("ida"), blue("oz", 1, 0)];

test.each([
  ["95 on d100", full, 95, 0],
  ["96 on d100", full, 96, 1],
  ["1 on d100", full, 1, 0],
  ["1 on d20", arena, 1, 1],
  ["2 on d20", arena, 2, 0],
  ["100 with the switch off", skirmish, 100, 0],
])("whether %s is one", (_, preset, attack, count) => {
  const items = GEAR.map((item) => ({ ...item, rating: 120 }));
  const bout = preset(duel.with(0, red("ida", 0, 0, { items })), { script: { attack, avoid: 20 } }).play({
    ida: strike("oz"),
  });
  expect([bout.events("criticalMiss").length, bout.events("hit").length]).toEqual([count, 1 - count]);
});

test.each([
  [9, 0],
  [8, 3],
  [6, 3],
  [5, 7],
  [2, 7],
  [1, 14],
])("at To Hit 9, an avoid roll of %i turns 7 damage into %i", (avoid, lost) => {
  const bout = full(duel, { script: { attack: [80, 100], avoid, damage: 7 } }).play({
    ida: [strike("oz"), strike("oz")],
  });
  expect([bout.needs("avoid"), bout.hp("ida", "oz")]).toEqual([[9], [40 - lost, 40]]);
});

test("a 1 doubles even when it falls short by only one, before the save and then armour", () => {
  const ida = red("ida", 0, 0, { items: [{ ...spark, rating: 95, save: "half" }], armour: { chest: 2 } });
  const bout = full(duel.with(0, ida), { script: { attack: 97, avoid: 1, damage: 7, save: 15 } }).play({
    ida: use("spark", "oz"),
  });
  expect([bout.hp("ida"), bout.rolled]).toEqual([
    [35],
    ["ida.attack", "ida.avoid", "ida.location", "ida.damage", "ida.save"],
  ]);
});

test("it costs the rest of the round's actions and reactions, and no more", () => {
  const bout = full(duel, { script: { "ida.attack": [99], avoid: 20 } });
  bout.play({ ida: [strike("oz"), { move: strike("oz"), second: shoot("oz") }, hold], oz: strike("ida") });
  expect([bout.refusals, bout.choices]).toEqual([["ida unable"], []]);
  expect(bout.play({ ida: strike("oz") }).hp("oz")).toEqual([37]);
});

const team = [red("far", 60, 0), red("fallen", 0, -1, { hp: 0 }), ...duel, red("near", 0, 1)];

test.each([
  ["blow", strike("oz"), ["ida", "near"]],
  ["missile", shoot("oz"), ["far", "ida", "near"]],
  ["spell", use("spark", "oz"), ["far", "ida", "near"]],
])("a %s picks its victim with one face for each, and allows no defence", (_, ida, faces) => {
  for (const [index, id] of faces.entries()) {
    const bout = full(team, { script: { attack: 99, avoid: 2, victim: index + 1 } }).play({
      ida,
      near: hold,
      far: hold,
    });
    expect([bout.hp(id), bout.rolls("victim")[0].formula, bout.choices]).toEqual([[37], `1d${faces.length}`, []]);
  }
});

test("neither Protect nor a ward helps its victim", () => {
  const bout = arena([...duel, red("bo", 8, 0), red("cy", 9, 0)], { script: { "ida.attack": 1, avoid: 2, victim: 2 } });
  bout.play({ bo: use("haven", "bo"), cy: protect("bo") }, { ida: shoot("oz") });
  expect(bout.hp("bo", "cy")).toEqual([37, 40]);
});

test("a fizzled defensive spell helps a random opponent, with no roll to avoid it", () => {
  const hurt = { hp: 20, maxHp: 40 };
  const bout = arena([red("ida", 0, 0, hurt), blue("oz", 1, 0, hurt), blue("pim", 80, 0, hurt)], {
    script: { attack: 1, victim: 2, heal: 6 },
  });
  expect(bout.play({ ida: use("salve", "ida") }).hp("ida", "oz", "pim")).toEqual([20, 20, 26]);
});

test.each([
  ["none", "oz", [40, 37]],
  ["none", "pim", [37, 40]],
  ["square", "oz", [37, 40]],
])("on the grid %s, a fumbled swing and a teammate in melee with %s", (grid, foe, hp) => {
  const fighters = [red("ida", -1, 0), red("bo", 1, 0), blue("oz", 0, 0), blue("pim", 9, 0)];
  const bout = full(fighters, { grid, script: { attack: 99, avoid: 2, victim: 2 } });
  bout.play({ ida: advance("oz"), bo: advance(foe) }, { ida: strike("oz") });
  expect(bout.hp("ida", "bo")).toEqual(hp);
});
