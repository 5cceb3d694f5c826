// A hero who is still in fights that nobody finished.
import { expect, test } from "vitest";
import { createFight, foe, openFight, seatAt } from "../kit/kit.js";
import { expectTrueExport } from "../kit/exports.js";
import { duel, fighterIn, reload, writesDuring } from "../kit/trials.js";

/** Begins another fight for Odo. */
async function laterFight({ client }, foeName) {
  const seat = seatAt(client, await createFight(client, { fighters: [foe(foeName, [6, 5]), duel()[1]] }));
  await seat.combat.startCombat();
  return seat;
}

test("old fights cost a hit no writes", async () => {
  const { table, gm } = await openFight({ fighters: duel() });
  for (let old = 0; old < 5; old++) await laterFight(gm, `Troll ${old}`);
  await gm.declare("Ogre", "attack odo");
  const writes = await writesDuring(table, () => gm.combat.nextTurn());
  expect(writes.map(({ type }) => type)).toEqual(["Combat", "Actor", "ChatMessage"]);
});

test("an old fight does not end when its hero falls elsewhere, and closing it gives its fee back", async () => {
  const fighters = duel({ system: { purse: 5 } });
  const { table, gm } = await openFight({ fighters, terms: { changes: { fee: 5 } }, dice: { "*.damage": 100 } });
  const later = await laterFight(gm, "Troll");
  await later.declare("Troll", "attack odo");
  await later.combat.nextTurn();
  await later.combat.delete();
  await later.token("Odo").actor.toggleStatusEffect("dead");
  await reload(table, gm);
  expect([gm.state.outcome, gm.cards.filter(({ kind }) => kind === "closing").length]).toEqual([null, 1]);
  await gm.combat.delete();
  expect(gm.sheet("Odo").purse).toBe(5);
});

test("an old fight catches up with its sheets when it is played again", async () => {
  const { gm } = await openFight({ fighters: duel(), dice: { "*.damage": 7 } });
  const later = await laterFight(gm, "Troll");
  for (const [seat, name] of [
    [later, "Troll"],
    [gm, "Ogre"],
  ]) {
    await seat.declare(name, "attack odo");
    await seat.combat.nextTurn();
  }
  expect([gm.hp("Odo"), gm.combat.system.isAside, later.combat.system.isAside]).toEqual([[86], false, true]);
  await expectTrueExport(gm);
});

test("a foe that wears a skull from an earlier fight is down in the next, until the skull is taken off", async () => {
  const { table, gm } = await openFight({ fighters: [...duel(), foe("Imp", [9, 9])] });
  await gm.token("Imp").actor.toggleStatusEffect("dead");
  await table.settle();
  await gm.combat.delete();
  const combat = await gm.client.Combat.create({ active: true });
  await gm.client.TokenDocument.createCombatants(gm.scene.tokens.contents, { combat });
  const next = seatAt(gm.client, { combatId: combat.id, sceneId: gm.scene.id });
  await combat.startCombat();
  expect([fighterIn(next, "Imp").state.down, await next.declare("Imp", "attack odo")]).toEqual([true, false]);
  await gm.token("Imp").actor.toggleStatusEffect("dead");
  await table.settle();
  expect(fighterIn(next, "Imp").state.down).toBe(false);
});

test.each(["set aside", "begun"])(
  "a foe that fell in one fight is worth nothing in another that is %s later",
  async (how) => {
    const worth = { system: { xp: 40, hp: { value: 1 } } };
    const fighters = [duel()[1], foe("Ogre", [6, 5], worth), foe("Imp", [9, 9], { system: { xp: 2 } })];
    const { gm } = await openFight({ fighters, begin: how === "set aside" });
    const other = await gm.client.Combat.implementation.create({ scene: gm.scene.id });
    const rows = ["Odo", "Ogre"]
      .map((name) => gm.token(name))
      .map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: gm.scene.id }));
    const [, ogre] = await other.createEmbeddedDocuments("Combatant", rows);
    await other.startCombat();
    await other.rule({ kind: "harm", fighters: [ogre.id], formula: "5" });
    await other.nextTurn();
    expect(gm.sheet("Odo").experience).toBe(40);

    await gm.combat.startCombat();
    await gm.combat.rule({ kind: "harm", fighters: [gm.id("Imp")], formula: "500" });
    await gm.combat.nextTurn();
    expect(gm.sheet("Odo").experience).toBe(42);
    await expectTrueExport(gm);
  },
);
