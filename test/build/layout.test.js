// The linter keeps the layers apart. These keep the folders within a layer easy to find one's way in.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const files = readdirSync("src", { recursive: true })
  .map((name) => join("src", name))
  .filter((path) => path.endsWith(".ts"));

/** The files whose values a file imports, at once or on demand. */
function importsOf(path) {
  const found = readFileSync(path, "utf8").matchAll(
    /(?:^import (?!type)[^;]*? from |(?<!typeof )import\()"(\.[^"]+)"/gm,
  );
  return [...found].map(([, relative]) => join(dirname(path), relative));
}

/** The edges that lie on a cycle, once each file is replaced by its `nodeOf`. */
function cycles(nodeOf) {
  const next = new Map(files.map((path) => [nodeOf(path), new Set()]));
  for (const path of files) for (const other of importsOf(path)) next.get(nodeOf(path)).add(nodeOf(other));
  const leadsTo = (start, goal) => {
    const reached = new Set([start]);
    for (const node of reached) for (const other of next.get(node) ?? []) reached.add(other);
    return reached.has(goal);
  };
  return [...next].flatMap(([from, all]) =>
    [...all].filter((to) => to !== from && leadsTo(to, from)).map((to) => `${from} → ${to}`),
  );
}

test("no files import each other in a cycle", () => {
  expect(files.flatMap(importsOf).length).toBeGreaterThan(files.length);
  expect(cycles((path) => path)).toEqual([]);
});

test("no folders import each other in a cycle", () => expect(cycles(dirname)).toEqual([]));

test("no folder has more than 15 files side by side", () => {
  const folders = files.map(dirname);
  const crowded = folders.filter((folder) => folders.filter((other) => other === folder).length > 15);
  expect([...new Set(crowded)]).toEqual([]);
});
