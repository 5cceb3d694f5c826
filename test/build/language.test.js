// Keys are found in the text of the source: whole literals, and templates such as `FRAY.Ward.${ward}`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import strings from "../../lang/en.json";
import manifest from "../../system.json";

const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : flatten(value, `${prefix}${key}.`),
  );

const keys = flatten(strings);
const files = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => /\.(ts|hbs)$/.test(path))
  .map((path) => readFileSync(path, "utf8"));
const source = files.join("\n");
const words = new Set(source.match(/\w+/g));
const found = (text, pattern) => [...text.matchAll(pattern)];

const literals = found(source, /["'`](FRAY(?:\.\w+)+)["'`]/g).map(([, key]) => key);
const patterns = [
  ...found(source, /`(FRAY\.[^`]*\$\{[^`]*)`/g).map(([, template]) => template.replaceAll(/\$\{[^}]*\}/g, "*")),
  ...found(source, /concat ["'](FRAY\.[\w.]+)["']/g).map(([, prefix]) => `${prefix}*`),
  // Foundry labels a data model's fields, and a sheet's tabs, by their names under a prefix.
  ...literals.filter((key) => /^FRAY\.Data\.\w+$/.test(key)).map((prefix) => `${prefix}.FIELDS.*`),
  ...found(source, /labelPrefix: "(FRAY[\w.]+)"/g).map(([, prefix]) => `${prefix}.*`),
];
const matcher = (pattern) => new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", "(.+)")}$`);

/** The keys passed by name to a function that completes them, as `rejection("late")` does. */
const completed = files.flatMap((file) =>
  found(file, /(export )?const (\w+) = \((\w+)[^;]*?`(FRAY\.[\w.]+)\$\{\3\}`/g).flatMap(
    ([, exported, name, , prefix]) =>
      found(exported ? source : file, new RegExp(`\\b${name}\\("(\\w+)"`, "g")).map(([, rest]) => prefix + rest),
  ),
);

test("no key is missing", () => {
  const exists = (key) => keys.some((other) => other === key || other.startsWith(`${key}.`));
  const types = Object.entries(manifest.documentTypes).flatMap(([name, all]) =>
    Object.keys(all).map((type) => `TYPES.${name}.${type}`),
  );
  expect(completed).toContain("FRAY.Rejected.late");
  expect([...literals, ...completed, ...types].filter((key) => !exists(key))).toEqual([]);
  expect(patterns.filter((pattern) => !keys.some((key) => matcher(pattern).test(key)))).toEqual([]);
});

test("no key is unused", () => {
  const isSpelt = (part) => part.split(".").every((word) => words.has(word) || ["label", "hint"].includes(word));
  const isUsed = (key) =>
    (/\.(?:none|one|other)$/.test(key) && isUsed(key.replace(/\.\w+$/, ""))) ||
    literals.includes(key) ||
    patterns.some((pattern) => matcher(pattern).exec(key)?.slice(1).every(isSpelt));
  expect(keys.filter((key) => key.startsWith("FRAY.") && !isUsed(key))).toEqual([]);
});
