// Rules whose effect at the table is more than the engine's own tests can show.
import { expect, test } from "vitest";
import { foe, hero, openFight, spell, weapon } from "../kit/kit.js";
import { actorsIn, duel, eventsOf, fighterIn, trio } from "../kit/trials.js";

const NO_REACTIONS = { block: false, dodge: false, sacrifice: false };
const RING = [
  [5, 6],
  [6, 5],
  [4, 5],
  [5, 4],
  [6, 6],
];
const needs = (seat, wanted) =>
  eventsOf(seat, "roll").flatMap(({ purpose, check }) => (purpose === wanted ? check.need : []));

test("five unlinked tokens of one actor all act as a horde, and only the one that is hit loses hit points", async () => {
  const names = RING.map((_, at) => `Rat ${at + 1}`);
  const rats = RING.map((at, n) => foe(names[n], at, { kind: "Rat", horde: "Rats", system: { size: "small" } }));
  const { gm } = await openFight({ fighters: [...rats, hero("Odo", [5, 5], "Ana")], terms: { changes: NO_REACTIONS } });
  await gm.declare("Rat 1", "attack odo");
  await gm.declare("Odo", "attack rat 3");
  await gm.combat.nextRound();
  expect([actorsIn(gm), gm.combat.turns.length]).toEqual([[...names, "Odo"], 6]);
  expect([gm.hp(...names), gm.client.game.actors.getName("Rat").system.hp.value]).toEqual([
    [100, 100, 99, 100, 100],
    100,
  ]);
});

test.each([
  ["individual", ["Wren", "Ogre", "Odo"], 6],
  ["team", ["Ogre", "Odo", "Wren"], 4],
])(
  "under %s initiative the order holds for three passes, and each rolls once a round",
  async (initiative, order, rolls) => {
    const dice = { "Odo.initiative": 2, "Ogre.initiative": 6, "Wren.initiative": 9 };
    const { gm } = await openFight({ fighters: trio(), dice, terms: { changes: { ...NO_REACTIONS, initiative } } });
    for (const name of order) await gm.declare(name, "attack nearest;".repeat(3));
    for (let turns = 0; turns < 9; turns++) {
      await gm.combat.nextTurn();
      expect(gm.combat.turns.map(({ name }) => name)).toEqual(order);
    }
    await gm.combat.nextTurn();
    expect([actorsIn(gm), gm.combat.round]).toEqual([[...order, ...order, ...order], 2]);
    expect(eventsOf(gm, "roll").filter(({ purpose }) => purpose === "initiative")).toHaveLength(rolls);
  },
);

test("teams, hordes, fighters and weapons with only non-Latin names stay distinct and whole", async () => {
  const fighters = [
    hero("Волк", [5, 5], "Ana", { team: "Север", items: [weapon("Меч"), weapon("Топор", { damage: "9" })] }),
    foe("狼", [6, 5], { team: "南", horde: "群れ", items: [weapon("牙")] }),
    foe("熊", [4, 5], { team: "南", horde: "群れ", items: [weapon("牙")] }),
    foe("Λύκος", [5, 6], { team: "Δύση" }),
  ];
  const { gm, ana } = await openFight({ fighters, terms: { changes: NO_REACTIONS } });
  await ana.declare("Волк", "attack 熊 with топор; attack λύκος with меч");
  await gm.declare("狼", "attack волк with 牙");
  await gm.combat.nextRound();
  expect(gm.hp("Волк", "狼", "熊", "Λύκος")).toEqual([98, 100, 91, 99]);
  expect(gm.combat.snapshot.fight.teams.map(({ name }) => name)).toEqual(["Север", "南", "Δύση"]);
  expect(gm.client.game.messages.map(({ alias }) => alias).slice(1, 4)).toEqual(["Волк", "群れ", "Волк"]);
});

test("markup in a name reaches a notification as text", async () => {
  const name = '<img src="x">';
  const { gm } = await openFight({
    fighters: [...duel(), hero(name, [1, 1], "Ana", { system: { hp: { value: 0 } } })],
  });
  await gm.declare(name, "hold");
  expect(gm.told).toMatch(/^(&lt;img src=&quot;x&quot;&gt;|<img src="x">) has no part/);
});

test("a reinforcement rolls and declares from the next round", async () => {
  const { table, gm } = await openFight({ fighters: duel() });
  const data = { ...gm.token("Ogre").toObject(), name: "Second Ogre", x: 400 };
  const tokens = await gm.scene.createEmbeddedDocuments("Token", [data]);
  await gm.client.TokenDocument.createCombatants(tokens, { combat: gm.combat });
  await table.settle();
  expect([eventsOf(gm, "joined").length, await gm.declare("Second Ogre", "attack odo")]).toEqual([1, false]);
  await gm.combat.nextRound();
  await gm.declare("Second Ogre", "attack odo");
  await gm.combat.nextRound();
  expect(gm.hp("Odo")).toEqual([99]);
});

test("a fighter taken out of the tracker has fled, and gives no experience", async () => {
  const worth = (xp) => ({ system: { xp, hp: { value: 1 } } });
  const { gm } = await openFight({
    fighters: [hero("Odo", [5, 5], "Ana"), foe("Ogre", [6, 5], worth(30)), foe("Imp", [9, 9], worth(500))],
  });
  await gm.combat.combatants.getName("Imp").delete();
  await gm.declare("Odo", "attack ogre");
  await gm.combat.nextRound();
  await gm.combat.nextTurn();
  expect(gm.sheet("Odo").experience).toBe(30);
});

test("a fighter surprised before the start loses the first round alone", async () => {
  const { gm } = await openFight({ fighters: duel(), begin: false });
  await gm.combat.rule({ kind: "loseRounds", fighters: [gm.id("Ogre")], rounds: 1 });
  await gm.combat.startCombat();
  for (let round = 1; round <= 2; round++) {
    await gm.declare("Ogre", "attack odo");
    await gm.combat.nextRound();
  }
  expect([eventsOf(gm, "refused").map(({ cause }) => cause), gm.hp("Odo")]).toEqual([["unable"], [99]]);
});

test("of three teams, one concedes through its captain and the last one standing wins; a neutral token looks on", async () => {
  const fighters = [...trio(), foe("Imp", [9, 9], { team: "Fey" }), foe("Cow", [1, 1], { token: { disposition: 0 } })];
  const { table, gm, ana, ben } = await openFight({ fighters });
  const concession = { kind: "concede", team: "Heroes" };
  expect([await ben.combat.rule(concession), await ana.combat.rule(concession), ana.state.outcome]).toEqual([
    false,
    true,
    null,
  ]);
  await gm.token("Ogre").actor.update({ "system.hp.value": 0 });
  await table.settle();
  expect([ana.state.outcome, fighterIn(gm, "Cow").team]).toEqual([{ result: "won", winner: "Fey" }, null]);
});

test("a reading uses a scroll up, a backfire may burn one, and a spent item is refused", async () => {
  const items = [
    spell("Page", { scroll: true, backfire: 30, uses: { value: 2 } }),
    weapon("Dart", { kind: "missile", uses: { value: 1, max: 1 } }),
  ];
  const dice = { "Odo.backfire": [99, 1], "Odo.backlash": 1, "Odo.burn": 1 };
  const { gm } = await openFight({ fighters: duel({ items }), dice });
  for (const moves of [
    "cast page on ogre; cast page on ogre",
    "attack ogre with dart; attack ogre with dart; cast page on ogre",
  ]) {
    await gm.declare("Odo", moves);
    await gm.combat.nextRound();
  }
  expect([gm.hp("Odo", "Ogre"), gm.token("Odo").actor.items.map(({ system }) => system.uses.value)]).toEqual([
    [99, 98],
    [0, 0],
  ]);
  expect(eventsOf(gm, "refused").map(({ cause }) => cause)).toEqual(["spent", "spent"]);
});

test("with no map, and no tokens at all, an advance brings two fighters to blows", async () => {
  const { gm } = await openFight({ fighters: duel(), begin: false });
  const combatants = gm.client.game.actors.map(({ id }) => ({ actorId: id }));
  const combat = await gm.client.Combat.create({});
  const [ogre] = await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  await combat.declare(ogre.id, "attack odo; advance odo; attack odo");
  await combat.nextRound();
  expect([eventsOf(gm, "refused")[0].cause, gm.hp("Odo")]).toEqual(["notAdjacent", [99]]);
});

test("the world's numbers count, as they stood when the fight began", async () => {
  const { gm } = await openFight({ fighters: duel(), begin: false });
  await gm.client.game.settings.set("fray", "actionPenalty", 5);
  await gm.combat.startCombat();
  await gm.client.game.settings.set("fray", "actionPenalty", 30);
  await gm.declare("Ogre", "attack odo; attack odo");
  await gm.combat.nextRound();
  expect(needs(gm, "attack")).toEqual([70, 65]);
});

test("a mishap line comes from the world's own table, once there is one", async () => {
  const { gm } = await openFight({ fighters: duel(), dice: { "Ogre.attack": 99, "Ogre.avoid": 20 } });
  const results = [{ type: "text", description: "Trips on a goose.", range: [1, 1] }];
  await gm.client.RollTable.create({ name: "Ours", formula: "1d1", flags: { fray: { mishap: "melee" } }, results });
  await gm.declare("Ogre", "attack odo");
  await gm.combat.nextTurn();
  expect(gm.cards.at(-1).lines.flatMap(({ flavour }) => flavour ?? [])).toEqual(["Trips on a goose."]);
});

test.each([
  [13, "rollMode", "gmroll", "owner"],
  [13, "rollMode", "blindroll", "gm"],
  [14, "messageMode", "self", "owner"],
  [14, "messageMode", "blind", "gm"],
])("on v%i, a %s of %s veils that user's rolls alone", async (generation, setting, mode, veil) => {
  const { table, gm, ana } = await openFight({ generation, fighters: duel(), terms: { changes: NO_REACTIONS } });
  const exchange = async () => {
    await gm.declare("Ogre", "attack odo");
    await table.settle();
    await ana.declare("Odo", "attack ogre");
    await gm.combat.nextRound();
    const turns = gm.client.game.messages.contents.slice(-3, -1);
    return turns.map(({ rolls, system }) => [system.lines[1].veil, rolls.length]);
  };
  await ana.client.game.settings.set("core", setting, mode);
  expect(await exchange()).toEqual([
    [undefined, 3],
    [veil, 0],
  ]);
  await gm.client.game.settings.set("core", setting, mode);
  expect(await exchange()).toEqual([
    [veil, 0],
    [veil, 0],
  ]);
});
