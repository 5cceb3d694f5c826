import { expect, test } from "vitest";
import { outcomeOf } from "../../soak/outcome.js";
import { createFight, foe, hero, openFight, seatAt, spell, weapon } from "../kit/kit.js";
import { expectTrueExport } from "../kit/exports.js";
import { duel, eventsOf, fighterIn, LULL_MS, reload, takeErrors, remedyAll, trio, untilPrompt } from "../kit/trials.js";

const snapshot = (seat) => JSON.parse(JSON.stringify(outcomeOf(seat)));

/** A round that changes one of everything that a rewind puts back. */
async function busyRound() {
  const items = [spell("Aegis", { purpose: "shield" }), spell("Page", { scroll: true, uses: { value: 1 } })];
  const fighters = [
    hero("Odo", [4, 5], "Ana", { items }),
    hero("Wren", [2, 5], "Ben"),
    foe("Ogre", [5, 5], { token: { hidden: true }, items: [weapon("Club", { uses: { value: 3, max: 3 } })] }),
    foe("Imp", [9, 9], { system: { hp: { value: 5 } } }),
  ];
  const terms = { changes: { block: false, dodge: false, sacrifice: false, disruption: false } };
  const fight = await openFight({ fighters, terms, dice: { "*.damage": 7 } });
  await fight.gm.declare("Odo", "cast aegis on me; cast page on imp");
  await fight.gm.declare("Wren", "protect odo");
  await fight.gm.declare("Ogre", "attack odo");
  return fight;
}

test("Previous Round puts back hit points, wounds, positions, places, pairs, wards, scrolls and cards", async () => {
  const { gm } = await busyRound();
  const before = snapshot(gm);
  await gm.combat.nextRound();
  const { tokens, fighters, cards } = snapshot(gm);
  expect(tokens).toMatchObject([
    { hp: { value: 93 }, wounds: { chest: 7 }, uses: [1, 0], effects: ["Shield"] },
    { at: [300, 500, 0] },
    { hidden: false, uses: [2] },
    { effects: ["Down"] },
  ]);
  expect([fighters[0].places.length, fighters[1].protecting, cards.length]).toEqual([1, true, 6]);
  await gm.combat.previousRound();
  expect(snapshot(gm)).toEqual(before);
});

test("a round rewound and replayed twice with the same dice ends as it did once", async () => {
  const { gm } = await busyRound();
  await gm.combat.nextRound();
  const once = snapshot(gm);
  for (let again = 0; again < 2; again++) {
    await gm.combat.previousRound();
    await gm.combat.nextRound();
    expect(snapshot(gm)).toEqual(once);
  }
});

test("a card rewinds to the start of its own turn, from as far as two rounds later", async () => {
  const { gm } = await busyRound();
  await gm.combat.nextTurn();
  const before = snapshot(gm);
  await gm.combat.nextRound();
  await gm.combat.rewind(gm.cards[2].entry);
  expect(snapshot(gm)).toEqual(before);
  for (let rounds = 0; rounds < 2; rounds++) await gm.combat.nextRound();
  await gm.combat.rewind(gm.cards[2].entry);
  expect(snapshot(gm)).toEqual(before);
  for (let rounds = 0; rounds < 3; rounds++) await gm.combat.nextRound();
  expect([await gm.combat.rewind(gm.cards[2].entry), gm.told]).toEqual([false, expect.stringContaining("no turn")]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "a rewind cut off after its write %i is finished by the next referee",
  async (at) => {
    const { table, gm } = await busyRound();
    const before = snapshot(gm);
    await gm.combat.nextRound();
    table.interrupt({ at, how: "drop-after" });
    void gm.combat.previousRound();
    await table.wait(LULL_MS);
    expect(gm.client.isConnected).toBe(false);
    await reload(table, gm);
    expect(snapshot(gm)).toEqual(before);
  },
);

test("a rewind during a prompt closes it, and one after the payoff takes the payoff back", async () => {
  const fighters = [foe("Ogre", [6, 5], { system: { hp: { value: 1 }, xp: 30 } }), hero("Odo", [5, 5], "Ana")];
  const { table, gm } = await openFight({ fighters });
  await untilPrompt({ table, gm }, "Odo");
  await gm.combat.previousTurn();
  expect([gm.prompts, gm.cards.length]).toEqual([[], 1]);
  await gm.declare("Ogre", "hold");
  await gm.declare("Odo", "attack ogre");
  await gm.combat.nextTurn();
  await gm.combat.nextTurn();
  expect(gm.sheet("Odo").experience).toBe(30);
  await gm.combat.previousTurn();
  expect([gm.sheet("Odo").experience, gm.combat.phase, gm.combat.snapshot.pendingStep.card.kind]).toEqual([
    0,
    "reward",
    "closing",
  ]);
  await gm.combat.previousTurn();
  expect([gm.sheet("Odo").experience, gm.hp("Ogre"), gm.state.outcome]).toEqual([0, [1], null]);
});

test.each([
  ["keep", 40],
  ["undo", 41],
  ["restore", 100],
])("the GM chooses for a value edited by hand: %s leaves %i", async (remedy, hp) => {
  const { table, gm } = await openFight({ fighters: duel() });
  await untilPrompt({ table, gm });
  await gm.token("Odo").actor.update({ "system.hp.value": 40 });
  await table.settle();
  const asked = remedyAll(gm, remedy);
  await gm.combat.previousTurn();
  expect(asked).toEqual([expect.stringMatching(/Odo: hit points[^]*41: keep[^]*40: leave[^]*100: put/)]);
  expect([gm.hp("Odo"), gm.sheet("Odo").wounds.chest]).toEqual([[hp], 0]);
});

test("a value that could not be written is not taken for an edit", async () => {
  const { gm } = await openFight({ fighters: duel() });
  await gm.declare("Ogre", "attack odo; attack odo");
  await gm.combat.nextTurn();
  const veto = gm.client.Hooks.on("preUpdateActor", () => false);
  await gm.combat.nextTurn();
  gm.client.Hooks.off("preUpdateActor", veto);
  const asked = remedyAll(gm, "keep");
  await gm.combat.previousRound();
  expect([takeErrors(gm).length, asked, gm.hp("Odo"), gm.cards.length]).toEqual([1, [], [100], 1]);
});

test("a rewind keeps the GM's teams, tactics and defeats by hand", async () => {
  const { table, gm } = await openFight({ fighters: trio() });
  await untilPrompt({ table, gm });
  const teams = [{ id: "Foes", name: "Brutes", colour: "#aa0000" }];
  await gm.combat.setTerms({ teams });
  await gm.combat.note([gm.id("Ogre")], { auto: true });
  await gm.combat.combatants.getName("Wren").update({ defeated: true });
  await table.settle();
  await gm.combat.previousTurn();
  const { terms, notes } = gm.combat.snapshot;
  expect([terms.teams, notes.get(gm.id("Ogre")).auto, fighterIn(gm, "Wren").state.down]).toEqual([teams, true, true]);
});

test("a defeated fighter raised by healing is defeated again by a rewind", async () => {
  const { table, gm } = await openFight({ fighters: trio() });
  await gm.combat.combatants.getName("Wren").update({ defeated: true });
  await table.settle();
  await untilPrompt({ table, gm });
  const standing = async () => {
    await table.settle();
    return [fighterIn(gm, "Wren").state.down, gm.combat.combatants.getName("Wren").defeated];
  };
  await gm.combat.rule({ kind: "heal", fighters: [gm.id("Wren")], formula: "1" });
  expect(await standing()).toEqual([false, false]);
  await gm.combat.previousTurn();
  expect(await standing()).toEqual([true, true]);
});

test("an empty round can be rewound, and its modifiers with it", async () => {
  const { gm } = await openFight({ fighters: duel() });
  const cover = { name: "Cover", amount: -20, on: "attackers", once: false, rounds: 2 };
  await gm.combat.rule({ kind: "modify", fighters: [gm.id("Odo")], ...cover });
  await gm.declare("Odo", "attack ogre");
  const first = snapshot(gm);
  await gm.combat.nextRound();
  const second = snapshot(gm);
  await gm.combat.nextRound();
  expect(fighterIn(gm, "Odo").state.modifiers).toEqual([]);
  await gm.combat.previousTurn();
  expect(snapshot(gm)).toEqual(second);
  await gm.combat.previousRound();
  expect(snapshot(gm)).toEqual(first);
});

test("a ruling is rewound by itself, and what was declared since stands", async () => {
  const { gm, ana } = await openFight({ fighters: duel(), dice: { "*.damage": 7 } });
  for (const name of ["Ogre", "Odo"]) await gm.combat.rule({ kind: "harm", fighters: [gm.id(name)], formula: "1d8" });
  await ana.declare("Odo", "attack ogre", { audience: "nobody" });
  await gm.combat.previousTurn();
  expect(gm.hp("Ogre", "Odo")).toEqual([93, 100]);
  await gm.combat.previousTurn();
  expect([gm.hp("Ogre", "Odo"), gm.cards.length]).toEqual([[100, 100], 1]);
  await gm.combat.nextRound();
  expect(gm.hp("Ogre")).toEqual([93]);
  await expectTrueExport(gm);
});

test("a declaration that outlived one rewind is gone after a rewind to the round before", async () => {
  const { gm } = await openFight({ fighters: duel() });
  const before = snapshot(gm);
  await gm.combat.nextRound();
  await gm.combat.rule({ kind: "loseRounds", fighters: [gm.id("Ogre")], rounds: 1 });
  await gm.declare("Odo", "attack ogre");
  await gm.combat.previousTurn();
  await gm.combat.previousTurn();
  expect(snapshot(gm)).toEqual(before);
});

test.each([{ kind: "harm", formula: "100", who: "Odo" }, { kind: "win", team: "Foes" }, { kind: "abandon" }])(
  "rewinding a ruling to $kind, made during a prompt, opens the prompt again",
  async ({ who, ...ruling }) => {
    const { table, gm, ana } = await openFight({
      fighters: duel({ system: { purse: 5 } }),
      terms: { changes: { fee: 5 } },
    });
    await untilPrompt({ table, gm }, "Odo");
    const before = snapshot(gm);
    await gm.combat.rule({ ...ruling, ...(who && { fighters: [gm.id(who)] }) });
    expect(gm.prompts).toEqual([]);
    await gm.combat.previousTurn();
    await table.settle();
    expect(snapshot(gm)).toEqual(before);
    await ana.answer("Odo", "pass");
    expect(gm.hp("Odo")).toEqual([99]);
  },
);

test("the first round's card rewinds to the set-up, and gives the fees back", async () => {
  const { gm } = await openFight({ fighters: duel({ system: { purse: 5 } }), terms: { changes: { fee: 5 } } });
  await gm.combat.previousTurn();
  expect([gm.combat.phase, gm.sheet("Odo").purse]).toEqual(["declare", 0]);
  await gm.combat.rewind(gm.cards[0].entry);
  expect([gm.combat.phase, gm.combat.round, gm.sheet("Odo").purse, gm.cards]).toEqual(["setup", 0, 5, []]);
  await gm.combat.setTerms({ changes: { fee: 2 } });
  await gm.combat.startCombat();
  expect([gm.sheet("Odo").purse, eventsOf(gm, "feePaid").length]).toEqual([3, 1]);
  await expectTrueExport(gm);
});

test("rewinding one of a hero's two fights takes back its own blow alone, and asks nothing", async () => {
  const { gm } = await openFight({ fighters: duel(), dice: { "Ogre.damage": 7, "Troll.damage": 11 } });
  const other = seatAt(gm.client, await createFight(gm.client, { fighters: [foe("Troll", [6, 5]), duel()[1]] }));
  await other.combat.startCombat();
  for (const [seat, name] of [
    [gm, "Ogre"],
    [other, "Troll"],
  ]) {
    await seat.declare(name, "attack odo");
    await seat.combat.nextTurn();
  }
  const asked = remedyAll(gm, "restore");
  await gm.combat.previousTurn();
  expect([gm.hp("Odo"), gm.sheet("Odo").wounds.chest, asked]).toEqual([[89], 11, []]);
  await other.combat.previousTurn();
  expect([gm.hp("Odo"), asked]).toEqual([[100], []]);
});
