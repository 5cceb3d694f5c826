import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createStorage, openTable } from "../../host/headless.js";
import { loadDice, PLAIN_DICE } from "../../host/loaded-dice.js";
import { outcomeOf } from "../../soak/outcome.js";
import { seatAt } from "../kit/field.js";
import { LULL_MS } from "../kit/trials.js";

const FOLDER = new URL("../saved/", import.meta.url);
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith(".json"));
const read = (name) => JSON.parse(readFileSync(new URL(name, FOLDER), "utf8"));

async function reopen({ world, storages, place }, generation) {
  const table = await openTable({ world, generation, prepare: (client) => loadDice(client, PLAIN_DICE) });
  onTestFinished(async () => {
    await table.close();
    expect(table.errors).toEqual([]);
  });
  const seats = [];
  for (const [name, stored] of Object.entries(storages)) {
    seats.push(seatAt(await table.join(name, { storage: createStorage(stored) }), place));
  }
  await table.wait(LULL_MS);
  return [table, ...seats];
}

test.each(FILES)("the world in %s opens whole, plays on, rewinds and exports", async (name) => {
  const saved = read(name);
  const [, gm, ana] = await reopen(saved);
  expect(JSON.parse(JSON.stringify(outcomeOf(gm)))).toMatchObject(saved.expected);

  await ana.answer("Odo", "pass");
  await ana.answer("Odo", "pass");
  await gm.combat.nextRound();
  expect([gm.hp("Odo", "Rat 1", "Rat 2"), gm.state.round]).toEqual([[98, 6, 8], 3]);
  expect(await gm.combat.exportFile()).toBe(true);
  await gm.combat.previousRound();
  expect([gm.hp("Odo", "Rat 1", "Rat 2"), gm.state.round]).toEqual([[100, 6, 9], 2]);
});

test.each([
  ["fight", ({ combats: [{ system }] }) => Object.assign(system, { pages: { order: "7", state: "?" }, desk: "?" })],
  ["actor", ({ actors }) => actors[1].system],
  ["item", ({ actors }) => actors[1].items[0].system],
])("a newer Fray's %s is left untouched, and whoever tries to play is told", async (_, find) => {
  const saved = read("format-1.json");
  find(saved.world).format = 999;
  const [table, gm, ana] = await reopen(saved);
  await gm.combat.nextTurn();
  expect(gm.told).toContain("newer version of Fray");
  await gm.combat.previousTurn();
  await ana.declare("Odo", "hold");
  for (const { told } of [gm, ana]) expect(told).toContain("newer version of Fray");
  expect({ ...table.save(), users: [] }).toEqual({ ...saved.world, users: [] });
});
