// What comes of a batch of writes on v14 when it does not all go through.
import { expect, test } from "vitest";
import { foe, hero, openFight, spell } from "../kit/kit.js";
import { takeErrors, writesDuring } from "../kit/trials.js";

const RATS = ["Rat 1", "Rat 2", "Rat 3"];

/** Odo is about to take a hit point from each of three unlinked rats. */
async function aboutToBlast(hp = 9) {
  const rats = RATS.map((name, at) => foe(name, [8, 4 + at], { kind: "Rat", system: { hp: { value: hp, max: hp } } }));
  const odo = hero("Odo", [5, 5], "Ana", { items: [spell("Blast", { maxTargets: 3 })] });
  const fight = await openFight({ generation: 14, fighters: [odo, ...rats, foe("Ogre", [9, 9])] });
  const { table, gm } = fight;
  await gm.declare("Odo", [{ move: { kind: "use", item: "Blast", targets: RATS.map((name) => gm.id(name)) } }]);
  const blast = async () => (await writesDuring(table, () => gm.combat.nextTurn())).map(({ type }) => type);
  return { ...fight, blast };
}

test("a veto on one actor stops no other's damage, and doubles none", async () => {
  const { gm, blast } = await aboutToBlast();
  const veto = gm.client.Hooks.on("preUpdateActor", ({ token }) => token.name !== "Rat 2");
  await blast();
  expect([gm.hp(...RATS), takeErrors(gm)]).toEqual([[8, 9, 8], [expect.stringContaining("was not saved")]]);
  gm.client.Hooks.off("preUpdateActor", veto);
  await blast();
  expect(gm.hp(...RATS)).toEqual([8, 8, 8]);
});

test("a module that keeps a mark off one fighter does not keep it off the rest", async () => {
  const { gm, blast } = await aboutToBlast(1);
  gm.client.Hooks.on("preCreateActiveEffect", ({ parent }) => parent.token.name !== "Rat 2");
  await blast();
  expect(RATS.map((name) => gm.token(name).actor.effects.size)).toEqual([1, 0, 1]);
});

test.each([
  ["fails part way", () => Promise.reject(new Error("The write failed."))],
  ["silently stores only a part", () => []],
])("a batch that %s is finished with plain writes", async (_, end) => {
  const { gm, ana, blast } = await aboutToBlast();
  const { documents } = gm.client.foundry;
  const { modifyBatch } = documents;
  documents.modifyBatch = (operations) => modifyBatch(operations.slice(0, 1)).then(end);
  await blast();
  expect([ana.hp(...RATS), ana.cards.at(-1).kind]).toEqual([[8, 8, 8], "turn"]);
});

test("an unlinked fighter's sheet and item are written one after the other", async () => {
  const mend = spell("Mend", { purpose: "heal", uses: { value: 2, max: 2 } });
  const troll = foe("Troll", [8, 5], { items: [mend], system: { hp: { value: 5, max: 9 } } });
  const { table, gm } = await openFight({
    generation: 14,
    fighters: [troll, hero("Odo", [5, 5])],
    dice: { "*.heal": 4 },
  });
  await gm.declare("Troll", [{ move: { kind: "use", item: "Mend", targets: [gm.id("Troll")] } }]);
  const writes = await writesDuring(table, () => gm.combat.nextTurn());
  expect([writes.map(({ type }) => type), gm.hp("Troll")]).toEqual([["Combat", "Actor", "Item", "ChatMessage"], [9]]);
});

test("nothing is batched before 14.361", async () => {
  const { gm, blast } = await aboutToBlast();
  gm.client.game.version = "14.360";
  expect(await blast()).toEqual(["Combat", "Actor", "Actor", "Actor", "ChatMessage"]);
});
