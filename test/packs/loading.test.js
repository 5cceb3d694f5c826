import { afterAll, describe, expect, test } from "vitest";
import { parseFormula } from "../../src/rules/dice/formula.ts";
import { openTable } from "../host/headless.js";
import { adventure, packs } from "./built.js";

const table = await openTable({ adventure: true });
const { game, Actor } = await table.join("Gamemaster");
const documentsOf = (name) => game.packs.get(`fray.${name}`).getDocuments();
const actors = [...(await documentsOf("characters")), ...(await documentsOf("creatures"))];

// The stand-in lacks some collections that the compiler adds empty, and a scene's page, which contents.test.js follows.
const isUnmodelled = (key, value) => key === "journalEntryPage" || (Array.isArray(value) && value.length === 0);
const modelled = (documents) =>
  documents.map((data) =>
    JSON.parse(JSON.stringify(data, (key, value) => (isUnmodelled(key, value) ? undefined : value))),
  );

afterAll(async () => {
  await table.close();
  expect(table.errors).toEqual([]);
});

describe("loading keeps every value, so none is misspelt or out of bounds", () => {
  test.each(packs)("in the pack $name", async ({ name, documents }) => {
    expect((await documentsOf(name)).map((document) => document.toObject())).toMatchObject(modelled(documents));
  });

  test.each(["actors", "scenes", "tables", "journal", "folders"])("in the adventure's %s", (collection) => {
    expect(game[collection].map((document) => document.toObject())).toMatchObject(modelled(adventure[collection]));
  });
});

test("every actor has an attack, and dice that a forecast can roll", () => {
  for (const actor of actors) {
    const { initiative, items } = actor.system.toProfile();
    const formulas = [initiative, ...items.flatMap(({ damage, heal }) => damage ?? heal ?? [])];
    expect(items[0].damage, actor.name).not.toBeNull();
    expect(formulas.filter((formula) => !parseFormula(formula))).toEqual([]);
  }
});

test("a ready actor's token is set up as a new actor's would be", async () => {
  for (const actor of actors) {
    const { name, type, system, prototypeToken } = actor.toObject();
    const made = await Actor.create({ name, type, system, prototypeToken: { texture: prototypeToken.texture } });
    expect(prototypeToken).toEqual(made.toObject().prototypeToken);
  }
});
