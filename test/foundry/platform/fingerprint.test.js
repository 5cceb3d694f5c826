import { expect, test } from "vitest";
import { fingerprint } from "../../../src/foundry/platform/compare.ts";

test("the order of keys does not count", () => {
  expect(fingerprint({ hp: 9, items: [{ id: "a", uses: 1 }] })).toBe(
    fingerprint({ items: [{ uses: 1, id: "a" }], hp: 9 }),
  );
});

test("every position has its own fingerprint, swapped ones included", () => {
  const places = Array.from({ length: 3600 }, (_, at) => ({ x: at % 60, y: Math.floor(at / 60) }));
  expect(new Set(places.map(fingerprint)).size).toBe(places.length);
});
