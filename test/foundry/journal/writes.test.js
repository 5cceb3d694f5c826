import { expect, test } from "vitest";
import { foe, hero, openFight, spell } from "../kit/kit.js";
import { writesDuring } from "../kit/trials.js";
import { bytesByRound, THREE_USES, writesForHit, writesForMarch, writesForVolley } from "../kit/writes.js";

const actors = (length) => Array.from({ length }, () => "Actor");

test("a hit that needs no decision is three writes, its card included", async () => {
  expect(await writesForHit(openFight)).toEqual(["Combat", "Actor", "ChatMessage"]);
});

test.each([5, 200])("a turn of a horde of %i is two writes, and one for each fighter hurt", async (count) => {
  const { types, hurt } = await writesForVolley(openFight, count);
  expect(types).toEqual(["Combat", ...actors(hurt), "ChatMessage"]);
});

test("a hidden horde shows itself in two writes more", async () => {
  const { types, hurt } = await writesForVolley(openFight, 20, { token: { hidden: true } });
  expect(types).toEqual(["Combat", "Combatant", "Token", ...actors(hurt), "ChatMessage"]);
});

test.each([
  [13, ["Combat", "Actor", "Item", "ChatMessage"]],
  [14, ["Combat", "Actor+Item", "ChatMessage"]],
])("on v%i a hit that spends a use writes %j", async (generation, types) => {
  expect(await writesForHit(openFight, { generation, uses: THREE_USES })).toEqual(types);
});

test("on v14 a horde of 200 that spends uses is three writes", async () => {
  const { types } = await writesForVolley(openFight, 200, { generation: 14, uses: THREE_USES });
  expect(types).toEqual(["Combat", "Actor+Item", "ChatMessage"]);
});

test("on v14 a horde's moves are one write", async () => {
  const march = await writesForMarch(openFight, 50, { generation: 14 });
  expect(march).toEqual({ types: ["Combat", "Token", "ChatMessage"], moved: 50 });
});

test("on v14 all who fall to one spell are marked in one write, and unmarked in one", async () => {
  const rats = [4, 5, 6].map((y) => foe(`Rat ${y}`, [8, y], { kind: "Rat", system: { hp: { value: 1, max: 1 } } }));
  const fighters = [
    hero("Odo", [5, 5], "Ana", { items: [spell("Blast", { maxTargets: 3 })] }),
    ...rats,
    foe("Ogre", [9, 9]),
  ];
  const { table, gm } = await openFight({ generation: 14, fighters });
  const marks = () => rats.map(({ name }) => gm.token(name).actor.effects.map(({ flags }) => flags.core.overlay));
  const typesDuring = async (act) => (await writesDuring(table, act)).map(({ type }) => type);
  const targets = rats.map(({ name }) => gm.id(name));
  await gm.declare("Odo", [{ move: { kind: "use", item: "Blast", targets } }]);
  expect(await typesDuring(() => gm.combat.nextTurn())).toEqual(["Combat", "Actor", "ChatMessage", "ActiveEffect"]);
  expect(marks()).toEqual([[true], [true], [true]]);
  expect(await typesDuring(() => gm.combat.previousTurn())).toEqual(["Combat", "Actor", "ChatMessage", "ActiveEffect"]);
  expect(marks()).toEqual([[], [], []]);
});

test("an action in round 50 writes at most 1.2 times the bytes of one in round 1", async () => {
  const bytes = await bytesByRound(openFight);
  expect(Math.max(...bytes)).toBeLessThanOrEqual(1.2 * bytes[0]);
});
