// Whatever Fray loads only when it is wanted.
import { ITEM_KINDS } from "../../rules/model/item.ts";
import { drawMishap } from "../platform/dice.ts";
import { type Check, check, expectSame, expectSome } from "./check.ts";

const ROOT = "systems/fray";
const TEMPLATES = Object.keys(import.meta.glob("/templates/**/*.hbs"));
const STYLES = Object.keys(import.meta.glob("/styles/**/*.css"));

const IMPORTED = /(?:import\(?|from)\s*["`](\.[\w./-]+\.js)["`]/g;
const CORE_VARIABLE = /var\((--(?:button|color|cursor|font|input|sidebar|z-index)-[\w-]+)\)/g;

async function textAt(address: string): Promise<string> {
  const response = await fetch(address);
  expectSame(address, 200, response.status);
  return response.text();
}

/** The build names the chunks, so they are found by following the imports from the first script. */
async function checkChunks(): Promise<void> {
  const first = new URL(`${ROOT}/fray.js`, document.baseURI).href;
  const found = new Set([first]);
  const follow = async (address: string): Promise<void> => {
    const imports = [...(await textAt(address)).matchAll(IMPORTED)].map(([, path = ""]) => new URL(path, address).href);
    await Promise.all(imports.filter((next) => !found.has(next) && found.add(next)).map(follow));
  };
  await follow(first);
  found.delete(first);
  expectSome("import()", found.size);
  await Promise.all([...found].map((address) => import(/* @vite-ignore */ address)));
}

async function checkTemplates(): Promise<void> {
  const loaded = await foundry.applications.handlebars.loadTemplates(TEMPLATES.map((path) => ROOT + path));
  expectSame("loadTemplates", TEMPLATES.length, loaded.filter((template) => typeof template === "function").length);
}

const isUnset = (variable: string): boolean => !getComputedStyle(ui.combat.element).getPropertyValue(variable);

async function checkVariables(): Promise<void> {
  const sheets = await Promise.all(STYLES.map((path) => textAt(ROOT + path)));
  const used = new Set([...sheets.join().matchAll(CORE_VARIABLE)].map(([, variable = ""]) => variable));
  expectSome("var()", used.size);
  expectSame("getPropertyValue", [], [...used].filter(isUnset));
}

async function checkPacks(): Promise<void> {
  for (const { name } of game.system.packs) {
    const pack = expectSome(`game.packs.get("fray.${name}")`, game.packs.get(`fray.${name}`));
    const listed = expectSome(`fray.${name} index`, pack.index.size);
    expectSame(`fray.${name} getDocuments`, listed, (await pack.getDocuments()).length);
  }
}

async function checkMishaps(): Promise<void> {
  for (const kind of ITEM_KINDS) expectSome(`RollTable#getResultsForRoll ${kind}`, await drawMishap(kind));
}

export const fileChecks = (): Check[] => [
  check("chunks", checkChunks),
  check("templates", checkTemplates),
  check("styles", () => expectSame("styles/fray.css", [], ["--fray-accent"].filter(isUnset))),
  check("variables", checkVariables),
  check("packs", checkPacks),
  check("mishaps", checkMishaps),
];
