import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { parseAst } from "vite";
import { expect, test } from "vitest";

/** A script and all that it imports before it can run. */
function loadedWith(path, found = new Set()) {
  if (found.has(path)) return found;
  found.add(path);
  for (const { source } of parseAst(readFileSync(path, "utf8")).body) {
    if (source) loadedWith(join(dirname(path), source.value), found);
  }
  return found;
}

test("the script loaded at start-up is at most 100 kB gzipped", () => {
  const sizes = [...loadedWith("dist/fray.js")].map((path) => gzipSync(readFileSync(path)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  expect(total).toBeGreaterThan(20_000);
  expect(total).toBeLessThanOrEqual(100_000);
});
