import { describe, expect, test } from "vitest";
import { attack } from "../../../src/rules/attack/attack.ts";
import { d20Check, percentChance, plainCheck } from "../../../src/rules/dice/check.ts";
import { castDefensive } from "../../../src/rules/magic/defensive-spell.ts";
import { isDefensive } from "../../../src/rules/model/item.ts";
import { run } from "../../../src/rules/dice/questions.ts";
import { sacrifice } from "../../../src/rules/attack/sacrifice.ts";
import { attackOdds, chanceOf, diveOdds } from "../../../src/tactics/odds/odds.ts";
import { BOW, item, opened, SALVE, SWORD } from "../kit.js";

/**
 * Plays a rule once for every fall of the dice with these purposes, and sums the chance of each named outcome.
 * Other dice show 1, and every offer is taken.
 */
function enumerate(purposes, setUp, rule, outcomes) {
  const sums = Object.fromEntries(Object.keys(outcomes).map((name) => [name, 0]));
  const scripts = [[]];
  for (let script = scripts.pop(); script; script = scripts.pop()) {
    const table = setUp();
    let weight = 1;
    let used = 0;
    run(rule(table), ({ kind, purpose, formula, offers }) => {
      if (kind === "choice") return offers[0].option;
      if (!purposes.includes(purpose)) return 1;
      const faces = Number(formula.slice(2));
      weight /= faces;
      if (used === script.length) {
        for (let face = 2; face <= faces; face++) scripts.push([...script, face]);
        script.push(1);
      }
      return script[used++];
    });
    for (const [name, happened] of Object.entries(outcomes)) if (table.events.some(happened)) sums[name] += weight;
  }
  return sums;
}

const close = (sums) => Object.fromEntries(Object.entries(sums).map(([name, sum]) => [name, expect.closeTo(sum, 9)]));

test.each([
  [plainCheck(70), 0.69],
  [plainCheck(-5), 0],
  [plainCheck(140), 1],
  [percentChance(50), 0.5],
  [d20Check(8), 0.65],
])("the chance of %j is %d", (check, chance) => expect(chanceOf(check)).toBe(chance));

describe("the odds of an attack equal a count of every fall of the dice", () => {
  const sanctuary = { wards: { sanctuary: 3, shield: 0 } };
  const cover = { name: "cover", amount: -10, on: "attackers", until: null, once: false };
  const page = item("page", "spell", { scroll: true, backfire: 10, uses: 1 });

  test.each([
    ["a shot with a friend in line", BOW, {}],
    [
      "a third shot at a shielded target in cover",
      BOW,
      { used: 2, foe: { wards: { sanctuary: 0, shield: 3 }, modifiers: [cover] } },
    ],
    ["a sure blow beside a friend", { ...SWORD, rating: 120 }, { at: [4, 5], pal: [4, 4] }],
    ["a blow with no friend near", SWORD, { at: [4, 5], pal: [9, 9] }],
    ["a shot with no critical misses", BOW, { options: { preset: "skirmish" } }],
    ["a shot in the arena at a Sanctuary", BOW, { foe: sanctuary, options: { preset: "arena" } }],
    ["a scroll that may backfire", page, { options: { preset: "arena" } }],
    ["a shot into a melee with no map", BOW, { foe: { engaged: ["pal", "rival"] }, options: { grid: null } }],
    ["a healing under Sanctuary", SALVE, { foe: sanctuary }],
  ])("%s", (_, weapon, { used = 0, at = [0, 5], pal = [6, 5], foe, options }) => {
    const setUp = () => {
      const fighters = [
        { id: "ida", team: "watch", at, items: [weapon] },
        { id: "pal", team: "watch", at: pal, state: { engaged: ["foe"] } },
        { id: "rival", team: "guild", at: [5, 4], state: { engaged: ["foe"] } },
        { id: "foe", team: "rats", at: [5, 5], state: structuredClone(foe) },
      ];
      const table = opened(fighters, options);
      table.ida.state.slots = Array(used + 1).fill("spent");
      return table;
    };
    const rule = ({ fight, ida, foe }) =>
      (isDefensive(weapon) ? castDefensive : attack)(fight, ida, ida.items[0], [foe]);
    const counted = enumerate(["save", "backfire", "attack", "stray", "avoid", "victim"], setUp, rule, {
      hit: ({ type, by }) => type === "hit" || (type === "healed" && by === "foe"),
      criticalMiss: ({ type }) => type === "criticalMiss",
      friend: ({ type, by }) => type === "damaged" && by === "pal",
    });
    // A critically fizzled healing goes to one of two opponents, which is no success.
    if (isDefensive(weapon)) counted.hit -= counted.criticalMiss / 2;

    const table = setUp();
    expect(attackOdds(table.fight, table.ida, weapon, table.foe, used)).toMatchObject(close(counted));
  });
});

test("the friend in a shot's line is named, and nobody else", () => {
  const inLine = (team) => {
    const { fight, ida, foe } = opened([
      { id: "ida", team: "watch", at: [0, 5] },
      { id: "beyond", team, at: [6, 5] },
      { id: "foe", team: "rats", at: [5, 5] },
    ]);
    return attackOdds(fight, ida, BOW, foe, 0).friendInLine?.id;
  };
  expect([inLine("watch"), inLine("guild")]).toEqual(["beyond", undefined]);
});

test.each([
  ["a weapon", SWORD, 0.59 * 0.04],
  ["a spell", item("bolt", "spell"), null],
])("the odds of diving at %s equal a count of every fall of the dice", (_, weapon, diveAndBlock) => {
  const setUp = () => {
    const fighters = [
      { id: "ida", team: "watch", agility: 60, orders: { defend: "ask" }, items: [{ ...SWORD, rating: 70 }] },
      { id: "pal", team: "watch" },
      { id: "foe", team: "rats" },
    ];
    const table = opened(fighters, { grid: null });
    table.ida.state.slots = ["spent", "spent", "held"];
    return table;
  };
  const rule = ({ fight, foe, pal }) => sacrifice(fight, { attacker: foe, item: weapon, victim: pal, location: null });
  const counted = enumerate(["agility", "block"], setUp, rule, {
    dive: ({ type }) => type === "dived",
    diveAndBlock: ({ type }) => type === "blocked",
  });
  expect(counted).toEqual(close({ dive: 0.59, diveAndBlock: diveAndBlock ?? 0 }));

  const { fight, ida } = setUp();
  expect(diveOdds(fight, ida, weapon)).toEqual({ dive: 0.59, diveAndBlock });
});

test.each(["never", "dodge"])("a diver whose order is %s is promised no block", (defend) => {
  const { fight, ida } = opened([
    { id: "ida", team: "watch", orders: { defend } },
    { id: "foe", team: "rats" },
  ]);
  expect(diveOdds(fight, ida, SWORD).diveAndBlock).toBe(null);
});

test("a spell on several must pass each one's Sanctuary, and may stray past any of them", () => {
  const bolt = item("bolt", "spell");
  const setUp = () => {
    const table = opened(
      [
        { id: "ida", team: "watch", at: [0, 5], items: [bolt] },
        { id: "pal", team: "watch", at: [6, 5] },
        { id: "first", team: "rats", at: [0, 0] },
        { id: "second", team: "rats", at: [5, 5], state: { wards: { sanctuary: 3, shield: 3 } } },
      ],
      { preset: "arena", strayShots: true },
    );
    table.ida.state.slots = ["spent"];
    return table;
  };
  const rule = ({ fight, ida, first, second }) => attack(fight, ida, bolt, [first, second]);
  const counted = enumerate(["save", "attack", "stray", "avoid", "victim"], setUp, rule, {
    hit: ({ type }) => type === "hit",
    friend: ({ type, by }) => type === "damaged" && by === "pal",
  });
  const { fight, ida, first, second } = setUp();
  expect(attackOdds(fight, ida, bolt, second, 0, [first])).toMatchObject(close(counted));
});
