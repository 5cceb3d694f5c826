import { expect, test } from "vitest";
import { findByName, labelled, likelyMeant } from "../../src/notation/names.ts";
import { nearestSpelling } from "../../src/notation/spelling.ts";

const named = (...names) => names.map((name, at) => ({ id: String(at), name }));
const find = (typed, ...names) => findByName(typed, named(...names)).map(({ name }) => name);

test.each([
  ["goblin  2", "Goblin 2"],
  ["goblin2", "Goblin 2"],
  ["ＧＯＢＬＩＮ　２", "Goblin 2"],
  ["ВОЛК", "Волк"],
  ["ΛΥΚΟΣ", "Λύκος"],
  ["狼", "狼"],
  ["ｵｵｶﾐ", "オオカミ"],
  ["Zoe\u0308", "Zoë"],
  ["zoe", "Zoë"],
  ["STRAUSS", "Strauß"],
  ["bjorn", "Bjørn"],
  ["ilker", "İlker"],
  ["d'arcy", "D’Arcy"],
  ["__proto__", "__proto__"],
])("%s finds %s", (typed, name) => {
  expect(find(typed, "熊", name, "Orc")).toEqual([name]);
});

test("an exact spelling beats a case-folded one, which beats an accent-blind one", () => {
  expect(find("rene", "René", "Rene", "rene")).toEqual(["rene"]);
  expect(find("rene", "René", "Rene")).toEqual(["Rene"]);
  expect(find("RENE\u0301", "René", "Rene")).toEqual(["René"]);
  expect(find("rene", "René", "Renè")).toEqual(["René", "Renè"]);
});

test("marks that make another letter are not taken for accents", () => {
  expect(find("カラス", "ガラス")).toEqual([]);
  expect(find("कल", "काल")).toEqual([]);
});

test("namesakes get labels that nobody else has, and keep those they were given", () => {
  const labels = (list) => labelled(list).map(({ label }) => label);
  expect(labels(named("Rat", "Orc", "Rat"))).toEqual(["Rat #1", undefined, "Rat #2"]);
  expect(labels(named("Rat", "Rat #1", "Rat"))).toEqual(["Rat #2", undefined, "Rat #3"]);
  expect(labels([{ id: "a", name: "Rat", label: "Rat #1" }, ...named("Rat")])).toEqual(["Rat #1", "Rat #2"]);
});

test("a label finds one namesake, and their name finds them all", () => {
  const rats = labelled(named("Rat", "Rat"));
  expect(findByName("rat #2", rats)).toEqual([rats[1]]);
  expect(findByName("rat 2", rats)).toEqual([rats[1]]);
  expect(findByName("Rat", rats)).toEqual(rats);
});

test("a list is read once, however often it is searched", () => {
  let reads = 0;
  const list = new Proxy(named(...Array.from({ length: 1000 }, (_, at) => `Rat ${at}`)), {
    get: (target, key) => (reads++, target[key]),
  });
  findByName("rat 1", list);
  reads = 0;
  expect(findByName("rat 999", list)).toHaveLength(1);
  expect(reads).toBe(1);
});

test("suggestions are near spellings and longer names, the likeliest first", () => {
  const list = named("Goblin Chief", "Goblin", "Brenna");
  expect(likelyMeant("gobiln", list)).toEqual(["Goblin"]);
  expect(likelyMeant("gobli", list)).toEqual(["Goblin", "Goblin Chief"]);
  expect(likelyMeant("dragon", list)).toEqual([]);
});

test("the nearest spelling is given however far off it is", () => {
  expect(nearestSpelling("AGILTY", ["armour", "agility"])).toBe("agility");
  expect(nearestSpelling("hitpoints", ["xp", "hp"])).toBe("hp");
  expect(nearestSpelling("hp", [])).toBeUndefined();
});
