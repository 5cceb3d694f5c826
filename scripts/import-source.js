import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

/**
 * Imports a module that is or uses TypeScript, by its path from the project's root. Node 20 cannot by itself. Each
 * call loads its own copy of everything, so modules that share objects must come from one call.
 */
export async function importSource(path) {
  return (await runnerImport(fileURLToPath(new URL(`../${path}`, import.meta.url)), { logLevel: "warn" })).module;
}
