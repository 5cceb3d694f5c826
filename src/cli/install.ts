import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm, symlink } from "node:fs/promises";
import { join, resolve } from "node:path";
import { addedFiles } from "./added-files.ts";
import { findDataFolder } from "./data-folder.ts";
import { printLines, words } from "./terminal.ts";

interface InstallOptions {
  readonly link?: boolean;
  readonly downgrade?: boolean;
  /** Calls the installation off, unless it is all but done. */
  readonly signal?: AbortSignal;
}

/** The start of the name of the folder in which the new system and the old one wait to be swapped. */
const STAGING = ".fray-";
const [FRESH, OLD] = ["new", "old"];

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const refusal = (reason: string, folder: string, more = {}) =>
  new Error(words.t(`FRAY.Install.${reason}`, { folder, ...more }));

const lookAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });

/** Null for a folder that does not hold Fray. */
function versionIn(folder: string): string | null {
  try {
    const manifest = JSON.parse(readFileSync(join(folder, "system.json"), "utf8")) as Record<string, unknown>;
    if (manifest.id !== "fray" || manifest.title !== "Fray") return null;
    return typeof manifest.version === "string" ? manifest.version : "";
  } catch {
    return null;
  }
}

/** Only an earlier installation may go. A checkout has Fray's manifest too, but may hold someone's work. */
function ensureReplaceable(target: string, version: string, { downgrade }: InstallOptions): void {
  const installed = versionIn(target);
  if (installed === null) throw refusal("notFray", target);
  const isCheckout = [".git", "package.json"].some((name) => existsSync(join(target, name)));
  if (isCheckout && !lookAt(target)?.isSymbolicLink()) throw refusal("checkout", target);
  const isNewer = installed.localeCompare(version, "en", { numeric: true }) > 0;
  if (isNewer && !downgrade) throw refusal("newer", target, { installed, version });
}

/** The user's own files in the installed system. Throws if the new one has no room for them. */
function filesToKeep(source: string, target: string, { link }: InstallOptions): string[] {
  const added = lookAt(target)?.isDirectory() ? addedFiles(target, source) : [];
  const file = added.find((path) => link || lookAt(join(source, path))?.isFile());
  if (file) throw refusal(link ? "linkOverFiles" : "inTheWay", target, { file });
  return added;
}

/** Puts the old system back if the new one never took its place. */
async function clearAway(staging: string, target: string): Promise<void> {
  if (lookAt(join(staging, OLD)) && !lookAt(target)) await rename(join(staging, OLD), target);
  await rm(staging, { recursive: true, force: true });
}

/** The staging folders of installations that were killed. */
const leftoversIn = (systems: string): string[] =>
  readdirSync(systems, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name.startsWith(STAGING))
    .map(({ name }) => join(systems, name))
    .filter((folder) => readdirSync(folder).every((name) => name === FRESH || name === OLD));

/** Makes the new system beside the old one and then swaps them, so that a failure leaves the old one whole. */
export async function install(source: string, folder: string, options: InstallOptions = {}): Promise<string> {
  const version = versionIn(source);
  if (version === null) throw refusal("notBuilt", source);
  if (!existsSync(join(folder, "Data"))) throw refusal("noData", folder);
  const systems = join(folder, "Data", "systems");
  const target = join(systems, "fray");
  await mkdir(systems, { recursive: true });
  for (const leftover of leftoversIn(systems)) await clearAway(leftover, target);
  if (existsSync(target)) ensureReplaceable(target, version, options);
  const kept = filesToKeep(source, target, options);

  const { link, signal } = options;
  const copying = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter: () => !signal?.aborted };
  const staging = await mkdtemp(join(systems, STAGING));
  const fresh = join(staging, FRESH);
  try {
    // A junction needs no special rights on Windows, and is an ordinary link elsewhere.
    await (link ? symlink(source, fresh, "junction") : cp(source, fresh, copying));
    for (const path of kept) await cp(join(target, path), join(fresh, path), copying);
    signal?.throwIfAborted();
    if (lookAt(target)) await rename(target, join(staging, OLD));
    await rename(fresh, target);
  } finally {
    await clearAway(staging, target);
  }
  return target;
}

export async function installCommand(source: string, folder: string | undefined, options: InstallOptions) {
  const stop = new AbortController();
  for (const name of INTERRUPTS) process.on(name, () => stop.abort(new Error(words.t("FRAY.Install.interrupted"))));
  const target = await install(source, resolve(folder ?? findDataFolder()), { ...options, signal: stop.signal });
  printLines([words.t(options.link ? "FRAY.Install.linked" : "FRAY.Install.done", { folder: target })]);
}
