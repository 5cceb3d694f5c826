// Fees, awards and uses add up, whatever is deleted or doubled.
import { describe, expect, test } from "vitest";
import { foe, hero, openFight, spell } from "../kit/kit.js";
import { expectTrueExport } from "../kit/exports.js";
import { eventsOf, fighterIn } from "../kit/trials.js";

const ogre = (more) => foe("Ogre", [6, 5], { system: { xp: 40 }, ...more });
const odo = (more) => hero("Odo", [5, 5], "Ana", { system: { purse: 5 }, ...more });
const terms = { changes: { fee: 5 } };
const sheetOf = ({ client }, name) => client.game.actors.getName(name).system;
const paidOn = (gm) => eventsOf(gm, "paid").flatMap(({ awards }) => awards.map(({ amount }) => amount));

const DELETIONS = {
  token: (gm) => gm.token("Odo").delete(),
  row: (gm) => gm.combat.combatants.getName("Odo").delete(),
  scene: (gm) => gm.scene.delete(),
};

describe.each(Object.entries(DELETIONS))("with the hero's %s deleted", (_, remove) => {
  test("its award is paid to its actor", async () => {
    const { table, gm } = await openFight({ fighters: [ogre(), odo()], terms });
    await gm.combat.rule({ kind: "win", team: "Heroes" });
    await remove(gm).then(table.settle);
    await gm.combat.nextTurn();
    expect([paidOn(gm), sheetOf(gm, "Odo").experience]).toEqual([[40], 40]);
    await gm.combat.previousTurn();
    expect(sheetOf(gm, "Odo").experience).toBe(0);
  });

  test("its fee goes back to its actor, once", async () => {
    const fighters = [ogre(), odo(), hero("Wren", [4, 4], "Ben", { system: { purse: 5 } })];
    const { table, gm } = await openFight({ fighters, terms });
    await remove(gm).then(table.settle);
    await gm.combat.delete();
    expect([sheetOf(gm, "Odo").purse, sheetOf(gm, "Wren").purse, eventsOf(gm, "feeRefunded").length]).toEqual([
      5, 5, 2,
    ]);
  });
});

test.each([
  ["won", { experience: 40, purse: 0 }],
  ["unfinished", { experience: 0, purse: 5 }],
])("a scene that takes its %s fight with it pays first", async (state, sheet) => {
  const { gm } = await openFight({ fighters: [ogre(), odo()], terms });
  await gm.combat.update({ scene: gm.scene.id });
  if (state === "won") await gm.combat.rule({ kind: "win", team: "Heroes" });
  await gm.scene.delete();
  expect([gm.combat, sheetOf(gm, "Odo")]).toMatchObject([undefined, sheet]);
});

test("no card tells of a payment to a creature, or to a character that has been deleted", async () => {
  const fighters = [ogre(), odo(), foe("Hound", [4, 5], { team: "Heroes" }), hero("Wren", [4, 4], "Ben")];
  const { table, gm } = await openFight({ fighters, terms: { preset: "arena" } });
  await gm.combat.rule({ kind: "win", team: "Heroes" });
  await gm.client.game.actors.getName("Wren").delete().then(table.settle);
  await gm.combat.nextTurn();
  expect([eventsOf(gm, "paid")[0].awards, sheetOf(gm, "Odo").bonusPoints]).toEqual([
    [{ by: gm.id("Odo"), amount: 10 }],
    10,
  ]);
});

describe("two tokens of one linked actor", () => {
  const twins = (system, items) =>
    [
      ["Left", [5, 5]],
      ["Right", [7, 5]],
    ].map(([name, at]) => hero(name, at, "Ana", { kind: "Twin", system, items }));

  test("cannot both pay a fee from a purse that holds one", async () => {
    const { gm } = await openFight({ fighters: [ogre(), ...twins({ purse: 5 })], terms });
    expect([gm.combat.phase, gm.told]).toEqual(["setup", expect.stringContaining("Left and Right")]);
    await gm.combat.rule({ kind: "enter", fighters: [gm.id("Right")], entry: { feeWaived: true } });
    await gm.combat.startCombat();
    await gm.combat.rule({ kind: "abandon" });
    expect(sheetOf(gm, "Twin").purse).toBe(5);
  });

  test("get back what they paid, and both their shares of an award", async () => {
    const { gm } = await openFight({ fighters: [ogre(), ...twins({ purse: 12 })], terms });
    expect(sheetOf(gm, "Twin").purse).toBe(2);
    await gm.combat.rule({ kind: "abandon" });
    expect(sheetOf(gm, "Twin").purse).toBe(12);
    await gm.combat.previousTurn();
    await gm.combat.rule({ kind: "win", team: "Heroes" });
    await gm.token("Left").delete();
    await gm.combat.nextTurn();
    expect([paidOn(gm), sheetOf(gm, "Twin").experience]).toEqual([[20, 20], 40]);
  });

  test("read their one scroll once, even in a horde's one turn", async () => {
    const page = spell("Page", { scroll: true, uses: { value: 1 } });
    const fighters = [ogre(), ...twins({}, [page]).map((twin) => ({ ...twin, horde: "Pair" }))];
    const { gm } = await openFight({ fighters });
    await gm.declare("Left", "cast page on ogre");
    await gm.combat.nextRound();
    expect([gm.hp("Ogre"), eventsOf(gm, "refused").map(({ cause }) => cause)]).toEqual([[99], ["spent"]]);
    await expectTrueExport(gm);
  });

  test("fall together, so the second is not struck", async () => {
    const rats = [
      [4, 5],
      [8, 5],
    ].map((at, n) => foe(`Rat ${n}`, at, { kind: "Rat", horde: "Rats" }));
    const fighters = [...rats, ...twins({ hp: { value: 1, max: 9 } }), hero("Wren", [20, 20], "Ben")];
    const { gm } = await openFight({ fighters });
    await gm.declare("Rat 0", "attack nearest");
    await gm.combat.nextTurn();
    expect([eventsOf(gm, "hit").length, eventsOf(gm, "down").length]).toEqual([1, 2]);
    await expectTrueExport(gm);
  });

  test("count their hit points once for the payoff", async () => {
    const { gm } = await openFight({ fighters: [ogre(), ...twins({})], terms: { preset: "arena" } });
    await gm.combat.rule({ kind: "win", team: "Heroes" });
    expect(fighterIn(gm, "Left").state.award).toBe(5);
  });
});

test("a token has one row, and a second that two users make at once has no actions", async () => {
  const { table, gm, ana } = await openFight({ fighters: [ogre(), odo(), hero("Wren", [4, 4], "Ana")] });
  const addRow = ({ combat, scene }, { id }) =>
    combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: scene.id }]);
  expect(await addRow(gm, gm.token("Odo"))).toEqual([]);

  const [token] = await gm.scene.createEmbeddedDocuments("Token", [
    { ...gm.token("Wren").toObject(), actorLink: false },
  ]);
  await table.settle();
  await Promise.all([addRow(gm, token), addRow(ana, token)]);
  await table.settle();
  const { fight, reading } = gm.combat.snapshot;
  expect([gm.combat.combatants.size, fight.fighters.length, reading.misfits.length]).toEqual([5, 4, 1]);
});

test("in a fight a player cannot rest, and a GM can", async () => {
  const { gm, ana } = await openFight({ fighters: [ogre(), odo({ system: { hp: { value: 3, max: 9 } } })] });
  await ana.token("Odo").actor.rest();
  expect([ana.hp("Odo"), ana.told]).toEqual([[3], expect.stringContaining("only the GM")]);
  await gm.token("Odo").actor.rest();
  expect(gm.hp("Odo")).toEqual([9]);
});
