// Six heroes against hordes, in a GM's page and a player's. It needs no test runner.
import { PLAIN_DICE } from "../../../host/loaded-dice.js";
import { foe, hero, weapon } from "../../kit/field.js";
import { openTab } from "./harness.js";
import { atRest, openFightTable, scriptDice } from "./kit.js";

const HEROES = ["Odo", "Wren", "Ilse", "Tam", "Bryn", "Corin"];

/** Half of the foes are archers. The rest have to close in, and half of those are rats that one blow fells. */
function bigBattle(foes) {
  const system = { hp: { value: 999, max: 999 }, orders: { defend: "never", dive: "never" } };
  const bow = weapon("Bow", { kind: "missile" });
  const heroes = HEROES.map((name, n) => hero(name, [4, 3 + 4 * n], "Ana", { system, items: [bow] }));
  const horde = (kind, count, column, more) =>
    Array.from({ length: count }, (_, n) =>
      foe(`${kind} ${n + 1}`, [column + Math.floor(n / 25), 2 + (n % 25)], { kind, horde: `${kind}s`, ...more }),
    );
  const hordes = [
    ...horde("Archer", foes / 2, 16, { items: [bow] }),
    ...horde("Raider", foes / 4, 10),
    ...horde("Rat", foes / 4, 8, { system: { hp: { value: 1, max: 1 } } }),
  ];
  const walls = [4, 12, 20].map((row) => ({ c: [6, row, 6, row + 2] }));
  return { fighters: [...heroes, ...hordes], walls };
}

/** The heroes act first, and then the hordes in this order. */
const HORDES = { Archer: "attack nearest", Raider: "advance nearest", Rat: "advance nearest" };

export const DECLARATIONS = [
  ...HEROES.map((name) => ({ what: "a hero's declaration", by: "Ana", name, moves: "attack nearest" })),
  ...Object.entries(HORDES).map(([kind, moves]) => ({ what: "a horde's declaration", name: `${kind} 1`, moves })),
];

export const TURNS = [
  ...HEROES.map((up) => ({ what: "a hero's turn", up })),
  ...Object.keys(HORDES).map((kind) => ({ what: `the ${kind.toLowerCase()}s' turn`, up: kind })),
  { what: "a new round" },
].map((step) => ({ ...step, method: "nextTurn" }));

/** Each redraw of the overlay names all of its marks again, so the first hero's badge can count them. */
function countRedraws() {
  window.redraws = { tracker: 0, overlay: 0 };
  Hooks.on("renderCombatTracker", () => window.redraws.tracker++);
  const { children } = canvas.interface.getChildByName("fray").getChildByName("standing");
  const badge = children.find(({ name }) => name.startsWith("team:"));
  const { name } = badge;
  Object.defineProperty(badge, "name", {
    get: () => name,
    set() {
      window.redraws.overlay++;
    },
  });
}

async function redrawsOn(page) {
  await page.waitForFunction(() => window.redraws.tracker > 0 && window.redraws.overlay > 0, null, { polling: 50 });
  return atRest(page, () => window.redraws);
}

/** Declares `moves` for the fighter `name`, or calls the Combat's `method`, and gives each user's redraws for that step. */
export async function take(pages, { by = "GM", ...step }) {
  for (const page of Object.values(pages)) await page.evaluate(() => (window.redraws = { tracker: 0, overlay: 0 }));
  await pages[by].evaluate(async ({ name, moves, method, up }) => {
    const { combat } = game;
    const { head } = combat.system;
    await (name ? combat.declare(combat.combatants.getName(name).id, moves) : combat[method]());
    if (combat.system.head === head) throw new Error("The step was refused.");
    const { alias } = game.messages.contents.at(-1).speaker;
    if (up && !alias.startsWith(up)) throw new Error(`${alias} acted in place of ${up}.`);
  }, step);
  const counted = Object.entries(pages).map(async ([user, page]) => [user, await redrawsOn(page)]);
  return Object.fromEntries(await Promise.all(counted));
}

/** Starts the battle with both trackers on show. Gives the table, and the pages by their users' names. */
export async function openBigBattle(foes) {
  const table = await openFightTable(bigBattle(foes));
  const pages = {};
  for (const user of ["GM", "Ana"]) {
    pages[user] = await table.join(user, { viewport: { width: 860, height: 640 } });
    await openTab(pages[user], "combat");
  }
  await scriptDice(pages.GM, PLAIN_DICE);
  await pages.GM.evaluate(() => game.combat.startCombat().then(() => null));
  await pages.Ana.waitForSelector("#fray-planner");
  for (const page of Object.values(pages)) {
    await page.waitForFunction(() => canvas.interface.getChildByName("fray")?.children[0].children.length > 0);
    await atRest(page, countRedraws);
  }
  return { table, pages };
}
