// Where Foundry keeps its user data.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { words } from "./terminal.ts";

function usualFolder(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, home: string): string {
  if (platform === "win32") return join(env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT");
  if (platform === "darwin") return join(home, "Library", "Application Support", "FoundryVTT");
  return join(env.XDG_DATA_HOME ?? join(home, ".local", "share"), "FoundryVTT");
}

/** The platform's usual folder, or the one that the options kept there point to. */
export function findDataFolder(platform = process.platform, env = process.env, home = homedir()): string {
  const usual = usualFolder(platform, env, home);
  const options = join(usual, "Config", "options.json");
  if (!existsSync(options)) return usual;
  try {
    const { dataPath } = JSON.parse(new TextDecoder().decode(readFileSync(options))) as { dataPath?: unknown };
    return typeof dataPath === "string" && dataPath ? dataPath : usual;
  } catch (cause) {
    throw new Error(words.t("FRAY.Install.badOptions", { file: options, detail: (cause as Error).message }), { cause });
  }
}
