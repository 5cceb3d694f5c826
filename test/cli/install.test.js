import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import manifest from "../../package.json";
import { findDataFolder } from "../../src/cli/data-folder.ts";
import { install } from "../../src/cli/install.ts";
import { openTable } from "../host/headless.js";
import { loadDice, PLAIN_DICE } from "../host/loaded-dice.js";
import { createFight, foe, hero, seatAt, USERS } from "../foundry/kit/kit.js";

vi.mock("node:fs/promises", { spy: true });

function write(path, content) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content);
}

/** An empty user data folder, with the place where Fray goes in it. */
function userData() {
  const folder = fs.mkdtempSync(join(tmpdir(), "fray data "));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.mkdirSync(join(folder, "Data"));
  return { folder, target: join(folder, "Data", "systems", "fray") };
}

const run = (script, ...args) => spawnSync(process.execPath, [script, ...args], { encoding: "utf8", cwd: tmpdir() });
const fray = (...args) => run(resolve(manifest.bin.fray), ...args);
const EARLIER = JSON.stringify({ id: "fray", title: "Fray", version: "0.0.1" });

/** The hit points left after one blow, struck on the system in a folder. */
async function playOn(system) {
  const table = await openTable({ system, users: USERS, prepare: (client) => loadDice(client, PLAIN_DICE) });
  const client = await table.join("GM");
  const gm = seatAt(client, await createFight(client, { fighters: [hero("Odo", [5, 5]), foe("Ogre", [6, 5])] }));
  await gm.combat.startCombat();
  await gm.declare("Odo", "attack ogre");
  await gm.combat.nextTurn();
  await table.close();
  expect(table.errors).toEqual([]);
  return gm.hp("Ogre");
}

describe("a system that plays comes from", () => {
  test("the packed command, run outside the checkout", async () => {
    const { folder, target } = userData();
    // Packing the checkout itself would rebuild it under the other tests.
    const checkout = join(folder, "checkout");
    write(join(checkout, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
    for (const built of ["bin", "dist"]) fs.cpSync(built, join(checkout, built), { recursive: true });
    const packed = execFileSync("npm", ["pack", checkout, "--silent"], { cwd: folder, encoding: "utf8" });
    fs.rmSync(checkout, { recursive: true });
    execFileSync("tar", ["-xzf", packed.trim()], { cwd: folder });
    expect(run(join(folder, "package", manifest.bin.fray), "install", folder)).toMatchObject({ status: 0, stderr: "" });
    fs.rmSync(join(folder, "package"), { recursive: true });
    expect(await playOn(target)).toEqual([99]);
  });

  test("--link, which a copy then replaces without touching the build", async () => {
    const { folder, target } = userData();
    expect(fray("install", folder, "--link").status).toBe(0);
    expect(fs.realpathSync(target)).toBe(fs.realpathSync("dist"));
    expect(await playOn(target)).toEqual([99]);
    expect(fray("install", folder).status).toBe(0);
    expect([fs.lstatSync(target).isSymbolicLink(), fs.existsSync("dist/system.json")]).toEqual([false, true]);
  });

  test("the release zip, whose manifest names the given address and no other", async () => {
    const { folder, target } = userData();
    const download = "https://example.org/fray.zip";
    execFileSync(process.execPath, ["scripts/release.js", download, "--out", folder]);
    for (const [path, bytes] of Object.entries(unzipSync(fs.readFileSync(join(folder, "fray.zip")))))
      write(join(target, path), bytes);
    const system = fs.readFileSync(join(folder, "system.json"), "utf8");
    expect(fs.readFileSync(join(target, "system.json"), "utf8")).toBe(system);
    expect(system.match(/https?:[^"]+/g)).toEqual([download]);
    expect(JSON.parse(system)).toMatchObject({ version: manifest.version });
    expect(JSON.parse(system).compatibility).toEqual({ minimum: "13.347" });
    expect(await playOn(target)).toEqual([99]);
  });
});

const filesIn = (folder) => fs.readdirSync(folder, { recursive: true }).map(String).sort();
const read = (...path) => fs.readFileSync(join(...path), "utf8");

describe.each([
  ["that lists its files", ["system.json", "fray-files.txt", "chunks/gone-Ab1_Cd2e.js", "packs/weapons/CURRENT"]],
  ["with no list", null],
])("an earlier Fray %s", (_, list) => {
  function earlier() {
    const { folder, target } = userData();
    write(join(target, "system.json"), EARLIER);
    if (list) write(join(target, "fray-files.txt"), list.join("\n"));
    for (const stale of ["chunks/gone-Ab1_Cd2e.js", "packs/weapons/000099.ldb", "packs/weapons/LOG.old"])
      write(join(target, stale), "");
    return { folder, target };
  }

  test("is replaced whole", () => {
    const { folder, target } = earlier();
    expect(fray("install", folder).stdout).toContain(target);
    expect(filesIn(target)).toEqual(filesIn("dist"));
    expect(fs.readdirSync(dirname(target))).toEqual(["fray"]);
  });

  test("passes on the user's files, which a link could not keep", () => {
    const { folder, target } = earlier();
    const own = ["notes.txt", "art/tokens/mine.png", "chunks/mine.js", "packs/mine/000005.ldb", "packs/weapons/a.txt"];
    for (const path of own) write(join(target, path), path);
    fs.symlinkSync("../maps", join(target, "maps"));
    expect(fray("install", folder, "--link")).toMatchObject({ status: 2, stderr: expect.stringContaining("your own") });
    expect([fray("install", folder).status, fray("install", folder).status]).toEqual([0, 0]);
    expect(own.map((path) => read(target, path))).toEqual(own);
    expect(fs.readlinkSync(join(target, "maps"))).toBe("../maps");
  });
});

test("a user's file is not overwritten by a new one of Fray's", () => {
  const { folder, target } = userData();
  const files = { "system.json": EARLIER, "fray-files.txt": "system.json\nfray-files.txt", LICENSE: "mine" };
  for (const [name, content] of Object.entries(files)) write(join(target, name), content);
  expect(fray("install", folder)).toMatchObject({ status: 2, stderr: expect.stringContaining("Your file LICENSE") });
  expect(read(target, "LICENSE")).toBe("mine");
});

test("a newer Fray is replaced only on request", () => {
  const { folder, target } = userData();
  write(join(target, "system.json"), EARLIER.replace("0.0.1", "10.0.0"));
  expect(fray("install", folder)).toMatchObject({ status: 2, stderr: expect.stringMatching(/10\.0\.0.*--downgrade/) });
  expect(fs.readdirSync(target)).toEqual(["system.json"]);
  expect(fray("install", folder, "--downgrade").status).toBe(0);
  expect(JSON.parse(read(target, "system.json")).version).toBe(manifest.version);
});

test("an interrupt leaves the earlier Fray whole, and nothing beside it", async () => {
  const { folder, target } = userData();
  write(join(target, "system.json"), EARLIER);
  const { cp } = await import("node:fs/promises");
  const stop = new AbortController();
  cp.mockImplementationOnce(async (from, to) => (fs.cpSync(from, to, { recursive: true }), stop.abort()));
  await expect(install(resolve("dist"), folder, { signal: stop.signal })).rejects.toThrow("aborted");
  expect(filesIn(dirname(target))).toEqual(["fray", join("fray", "system.json")]);
});

test("what a killed installation left is cleared away, and the user's files are rescued from it", () => {
  const { folder, target } = userData();
  const systems = dirname(target);
  write(join(systems, ".fray-a1b2c3/new/fray.js"), "");
  write(join(systems, ".fray-d4e5f6/old/system.json"), EARLIER);
  write(join(systems, ".fray-d4e5f6/old/notes.txt"), "mine");
  write(join(systems, ".fray-backup/notes.txt"), "mine too");
  expect(fray("install", folder).status).toBe(0);
  expect([fs.readdirSync(systems), read(target, "notes.txt")]).toEqual([[".fray-backup", "fray"], "mine"]);
});

test.each([
  ["another system", { "system.json": '{"id": "fray", "title": "Frayed Ends"}' }, "something other than Fray"],
  ["a folder of notes", { "notes.txt": "mine" }, "something other than Fray"],
  ["a checkout", { "system.json": EARLIER, "package.json": "{}" }, "source checkout"],
])("%s is left alone", (_, files, cause) => {
  const { folder, target } = userData();
  for (const [name, content] of Object.entries(files)) write(join(target, name), content);
  expect(fray("install", folder)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(fs.readdirSync(target)).toEqual(Object.keys(files).sort());
});

test("a folder without Data is refused", () => {
  const { folder } = userData();
  expect(fray("install", join(folder, "Data"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no Data folder"),
  });
});

test.each(["copying", "the swap"])("a failure in %s leaves the earlier Fray whole", async (when) => {
  const { folder, target } = userData();
  write(join(target, "system.json"), EARLIER);
  const { cp, rename } = await import("node:fs/promises");
  const full = new Error("The disk is full.");
  if (when === "copying") cp.mockRejectedValueOnce(full);
  else rename.mockImplementationOnce(async (from, to) => fs.renameSync(from, to)).mockRejectedValueOnce(full);

  await expect(install(resolve("dist"), folder)).rejects.toBe(full);
  expect(fs.readFileSync(join(target, "system.json"), "utf8")).toBe(EARLIER);
  expect(fs.readdirSync(dirname(target))).toEqual(["fray"]);
});

test.each([
  ["win32", { LOCALAPPDATA: "/local" }, "/local/FoundryVTT"],
  ["darwin", {}, "/home/Library/Application Support/FoundryVTT"],
  ["linux", {}, "/home/.local/share/FoundryVTT"],
])("the usual folder on %s", (platform, env, folder) => {
  expect(findDataFolder(platform, env, "/home")).toBe(join(folder));
});

test("a data path set in Foundry's options is followed", () => {
  const { folder } = userData();
  write(join(folder, ".local/share/FoundryVTT/Config/options.json"), JSON.stringify({ dataPath: "/games" }));
  expect(findDataFolder("linux", {}, folder)).toBe("/games");
});

test.each(["{ dataPath", "", "null"])("options of %j are named as broken", (content) => {
  const { folder } = userData();
  const options = join(folder, ".local/share/FoundryVTT/Config/options.json");
  write(options, content);
  expect(() => findDataFolder("linux", {}, folder)).toThrow(options);
});
