// Tells the files that someone has added to an installed system from Fray's own.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** The build's list of its own files, one to a line. Version 0.1.0 has none. */
const FILE_LIST = "fray-files.txt";

/** A script whose name changes with each build. */
const BUNDLED = /^(?:chunks|assets)\/[^/]+-[\w-]{8}\.js(?:\.map)?$/;

/** A part of a pack's database. Foundry makes more of them whenever it opens the pack. */
const IN_PACK = /^packs\/[^/]+\/(?:\d+\.(?:ldb|log|sst|dbtmp)|MANIFEST-\d+|CURRENT|LOCK|LOG(?:\.old)?)$/;

/** Every file, link and empty folder, by its path with forward slashes. Links are not followed. */
function pathsIn(root: string, folder = ""): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    const inside = entry.isDirectory() ? pathsIn(root, path) : [];
    return inside.length > 0 ? inside : [path];
  });
}

/** The paths in an installed system that Fray did not put there. Without a list, a new build shows which are Fray's. */
export function addedFiles(installed: string, build: string): string[] {
  const list = join(installed, FILE_LIST);
  const listed = existsSync(list) ? readFileSync(list, "utf8").split(/\r?\n/) : [];
  const isListed = listed.includes(FILE_LIST);
  const own = new Set(isListed ? listed : pathsIn(build).filter((path) => path !== FILE_LIST));
  const folders = new Set([...own].map((path) => posix.dirname(path)));
  const isOwn = (path: string): boolean =>
    own.has(path) || (IN_PACK.test(path) && folders.has(posix.dirname(path))) || (!isListed && BUNDLED.test(path));
  return pathsIn(installed).filter((path) => !isOwn(path));
}
