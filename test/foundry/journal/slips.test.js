// Edits by hand that are put right before anyone plays on.
import { describe, expect, test } from "vitest";
import { place, SLIPS } from "../../soak/mistakes.js";
import { outcomeOf } from "../../soak/outcome.js";
import { foe, hero, openFight } from "../kit/kit.js";
import { expectTrueExport } from "../kit/exports.js";
import { duel, eventsOf, fighterIn, reload, trio, untilPrompt } from "../kit/trials.js";

const snapshot = (seat) => JSON.parse(JSON.stringify(outcomeOf(seat)));
const fightOf = (seat) => ({ ...snapshot(seat), tokens: null });

const typing = (seat, name, hp) => seat.token(name).actor.update({ "system.hp.value": hp });
const toggling = (seat, name) => seat.token(name).toggleCombatant({ combat: seat.combat });

/** In round 2, the ogre holds a place beside Odo, whom Wren protects, and its second hit waits for Odo's answer. */
async function inMidFight() {
  const fighters = trio().map((one) => ({ ...one, system: { ...one.system, purse: 5, xp: 40 } }));
  const fight = await openFight({ fighters, terms: { changes: { fee: 5, sacrifice: false } } });
  await fight.gm.declare("Ogre", "attack odo");
  await fight.gm.declare("Wren", "protect odo");
  await fight.gm.combat.nextRound();
  await fight.gm.declare("Wren", "attack ogre");
  await untilPrompt(fight, "Odo");
  return fight;
}

describe.each(Object.entries(SLIPS))("when %s and that is put right", (_, slip) => {
  test.each(["Ogre", "Odo", "Wren"])("for %s, the fight is as it was, and plays on", async (name) => {
    const { table, gm, ana } = await inMidFight();
    const before = fightOf(gm);
    const putRight = await slip(gm, name);
    await table.settle();
    expect(fightOf(gm)).not.toEqual(before);
    await reload(table, gm);
    await putRight();
    await table.settle();
    expect(fightOf(gm)).toEqual(before);

    await ana.answer("Odo", "pass");
    await gm.combat.nextRound();
    expect([gm.hp("Ogre", "Odo"), gm.combat.combatants.size, gm.sheet("Odo").purse]).toEqual([[99, 98], 3, 0]);
    await expectTrueExport(gm);
  });
});

test("what others declare between a slip and its correction stands", async () => {
  const { table, gm, ana, ben } = await openFight({ fighters: trio() });
  await ana.declare("Odo", "attack ogre");
  await typing(gm, "Odo", 0);
  await ben.declare("Wren", "attack ogre", { audience: "nobody" });
  await typing(gm, "Odo", 10);
  await table.settle();
  await gm.combat.nextRound();
  expect([gm.hp("Ogre"), eventsOf(gm, "down")]).toEqual([[98], []]);
  await expectTrueExport(gm);
});

test("an ending goes with its edit though the awards were changed, but not once they are paid", async () => {
  const { table, gm } = await openFight({ fighters: duel() });
  const typeForOgre = (hp) => typing(gm, "Ogre", hp).then(table.settle);
  await typeForOgre(0);
  await gm.combat.rule({ kind: "award", fighters: [gm.id("Odo")], amount: 9 });
  await typeForOgre(10);
  expect([gm.combat.phase, fighterIn(gm, "Odo").state.award]).toEqual(["declare", 0]);
  await typeForOgre(0);
  await gm.combat.nextTurn();
  await typeForOgre(10);
  expect(gm.combat.phase).toBe("over");
});

test("a fight that a blow has won stays won when the loser is healed by hand", async () => {
  const { table, gm } = await openFight({ fighters: duel(), dice: { "*.damage": 100 } });
  await gm.declare("Odo", "attack ogre");
  await gm.combat.nextTurn();
  await typing(gm, "Ogre", 10);
  await table.settle();
  expect(gm.combat.phase).toBe("reward");
});

test("a correction can hand the win to the other side", async () => {
  const { table, gm } = await openFight({ fighters: duel() });
  for (const [name, hp] of [
    ["Odo", 0],
    ["Ogre", 0],
    ["Odo", 10],
  ])
    await typing(gm, name, hp).then(table.settle);
  expect([gm.state.outcome.winner, eventsOf(gm, "ended").length]).toEqual(["Heroes", 1]);
});

test("a foe that was felled by hand and cleared away still counts when another slip is undone", async () => {
  const fighters = [...duel(), foe("Imp", [9, 9], { system: { xp: 30 } })];
  const { table, gm } = await openFight({ fighters });
  for (const name of ["Ogre", "Imp"]) await typing(gm, name, 0).then(table.settle);
  await gm.token("Imp").delete();
  await typing(gm, "Ogre", 10).then(table.settle);
  expect(gm.combat.phase).toBe("declare");
  await gm.combat.rule({ kind: "win", team: "Heroes" });
  expect(fighterIn(gm, "Odo").state.award).toBe(30);
  await expectTrueExport(gm);
});

test("a different foe in place of the last keeps the fight going", async () => {
  const { table, gm } = await openFight({ fighters: duel() });
  const troll = await gm.client.Actor.create({ name: "Troll", type: "creature" });
  await gm.token("Ogre").delete().then(table.settle);
  await place(gm, { ...troll.toObject().prototypeToken, actorId: troll.id });
  await table.settle();
  expect([gm.combat.phase, eventsOf(gm, "ended"), eventsOf(gm, "joined").length]).toEqual(["declare", [], 1]);
  await expectTrueExport(gm);
});

test("a fighter that is added and taken out again leaves no trace", async () => {
  const { table, gm } = await openFight({ fighters: duel() });
  const before = fightOf(gm);
  await place(gm, { ...gm.token("Ogre").toObject(), name: "Stray", x: 0 }).then(table.settle);
  await toggling(gm, "Stray").then(table.settle);
  expect(fightOf(gm)).toEqual(before);
});

test("a hero who comes back in a later round is the same fighter, and acts from the next", async () => {
  const { table, gm } = await openFight({ fighters: trio() });
  const id = gm.id("Odo");
  await toggling(gm, "Odo").then(table.settle);
  await gm.combat.nextRound();
  await toggling(gm, "Odo").then(table.settle);
  expect([gm.id("Odo"), gm.combat.snapshot.fight.fighters.length, await gm.declare("Odo", "hold")]).toEqual([
    id,
    3,
    false,
  ]);
  await gm.combat.nextRound();
  await gm.declare("Odo", "attack ogre");
  await gm.combat.nextRound();
  expect(gm.hp("Ogre")).toEqual([99]);
  await expectTrueExport(gm);
});

test("before the start, a fighter that is toggled out and back keeps its team", async () => {
  const { table, gm } = await openFight({ fighters: [...duel(), hero("Tam", [1, 1], "Ben")], begin: false });
  await gm.combat.rule({ kind: "enter", fighters: [gm.id("Tam")], entry: { team: "Rogues" } });
  for (let times = 0; times < 2; times++) await toggling(gm, "Tam").then(table.settle);
  expect(fighterIn(gm, "Tam").team.name).toBe("Rogues");
});

test("Next Turn, pressed as an edit ends the fight, does not pay its awards", async () => {
  const { table, gm } = await openFight({ fighters: duel() });
  const typed = typing(gm, "Ogre", 0);
  await Promise.all([typed, gm.combat.nextTurn()]);
  await table.settle();
  expect(gm.combat.phase).not.toBe("over");
});
