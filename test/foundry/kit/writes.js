// The fights whose writes are counted, by the tests and by the benchmarks. `open` stages a fight, as `openFight` does.
import assert from "node:assert/strict";
import { foe, GRID_SIZE, hero, weapon } from "./field.js";
import { writesDuring } from "./trials.js";

const users = [{ name: "GM", role: "gm" }];
const typesOf = (writes) => writes.map(({ type }) => type);
const usesLeft = (gm, name) => gm.token(name).actor.items.contents[0].system.usesLeft;

export const THREE_USES = { value: 3, max: 3 };

/** The types of the documents written for a hit that needs no decision. */
export async function writesForHit(open, { generation, uses } = {}) {
  const ogre = foe("Ogre", [6, 5], { items: [weapon("Club", uses && { uses })] });
  const { table, gm } = await open({ generation, fighters: [ogre, hero("Odo", [5, 5], "Ana")] });
  await gm.declare("Ogre", "attack odo");
  const writes = await writesDuring(table, () => gm.combat.nextTurn());
  assert.deepEqual([gm.hp("Odo")[0], usesLeft(gm, "Ogre")], [99, uses ? uses.value - 1 : null]);
  return typesOf(writes);
}

/** The same for archers who all shoot at the nearer of two heroes, with the number of heroes hurt. */
export async function writesForVolley(open, count, { generation, uses, token } = {}) {
  const bow = {
    kind: "Archer",
    horde: "Archers",
    token,
    items: [weapon("Bow", { kind: "missile", ...(uses && { uses }) })],
  };
  const archers = Array.from({ length: count }, (_, n) =>
    foe(`Archer ${n}`, [10 + (n % 10), 5 + Math.floor(n / 10)], bow),
  );
  const sturdy = { system: { hp: { value: 999, max: 999 } } };
  const heroes = [hero("Odo", [5, 5], undefined, sturdy), hero("Wren", [20, 5], undefined, sturdy)];
  const { table, gm } = await open({ users, generation, fighters: [...archers, ...heroes] });
  await gm.declare("Archer 0", "attack nearest");
  const writes = await writesDuring(table, () => gm.combat.nextTurn());
  const [odo, wren] = gm.hp("Odo", "Wren");
  assert.equal(odo + wren, 2 * 999 - count);
  for (const { name } of archers) assert.equal(usesLeft(gm, name), uses ? uses.value - 1 : null);
  return { types: typesOf(writes), hurt: [odo, wren].filter((hp) => hp < 999).length };
}

/** The same for a horde that advances over open ground, with how many of its tokens moved. */
export async function writesForMarch(open, count, { generation } = {}) {
  const rats = Array.from({ length: count }, (_, n) =>
    foe(`Rat ${n}`, [20 + (n % 10), 5 + Math.floor(n / 10)], { kind: "Rat", horde: "Rats" }),
  );
  const { table, gm } = await open({ users, generation, fighters: [...rats, hero("Odo", [2, 5])] });
  await gm.declare("Rat 0", "advance odo");
  const writes = await writesDuring(table, () => gm.combat.nextTurn());
  return {
    types: typesOf(writes),
    moved: rats.filter(({ name, at }) => gm.token(name)._source.x < at[0] * GRID_SIZE).length,
  };
}

/** The bytes written for the same hit in each of fifty rounds. */
export async function bytesByRound(open) {
  const { table, gm } = await open({ users, fighters: [foe("Ogre", [6, 5]), hero("Odo", [5, 5])] });
  const bytes = [];
  for (let round = 1; round <= 50; round++) {
    await gm.declare("Ogre", "attack odo");
    const writes = await writesDuring(table, () => gm.combat.nextTurn());
    bytes.push(writes.reduce((sum, write) => sum + write.bytes, 0));
    await gm.combat.nextTurn();
  }
  assert.equal(gm.hp("Odo")[0], 50);
  return bytes;
}
