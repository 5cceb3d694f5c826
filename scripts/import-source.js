import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

/** Imports a module from src/, such as "rules/size". Node 20 cannot import TypeScript by itself. */
export async function importSource(name) {
  const path = fileURLToPath(new URL(`../src/${name}.ts`, import.meta.url));
  return (await runnerImport(path, { logLevel: "warn" })).module;
}
