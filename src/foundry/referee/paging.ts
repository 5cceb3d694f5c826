// From a table back to the pages that store it.
import type { Fighter } from "../../rules/fight.ts";
import { type FighterState, newFighterState } from "../../rules/state.ts";
import { isSame } from "../data/journal.ts";
import { originOf } from "../data/origins.ts";
import { DEFAULT_TERMS, glanceAt, type Pages, readPage, type StoredPages } from "../data/pages.ts";
import { profileAfter } from "./changes.ts";
import { fingerprint } from "./fingerprint.ts";
import { defaultEntry } from "./reading.ts";
import type { Table } from "./table.ts";

function differences(state: FighterState, base: FighterState): Partial<FighterState> {
  const keys = (Object.keys(state) as (keyof FighterState)[]).filter((key) => !isSame(state[key], base[key]));
  return Object.fromEntries(keys.map((key) => [key, state[key]]));
}

/** Before the fight starts, only what the GM has chosen is stored, so the rest still follows the token. */
function fighterPage({ reading, fight, notes }: Table, fighter: Fighter): Pages[`fighter_${string}`] | undefined {
  const present = reading.present.get(fighter.id);
  const note = { ...notes.get(fighter.id), wasDown: undefined };
  if (fight.state.phase === "setup") {
    const state = differences(fighter.state, newFighterState(present ? defaultEntry(present.combatant) : {}));
    const page = { ...note, state };
    return isSame(page, { state: {} }) ? undefined : page;
  }
  // A mark that a GM has only just set or cleared has yet to be read into the profile.
  const isMarkNew = note.marked !== glanceAt(reading.pages, fighter.id)?.marked;
  const seen = present && !fight.state.outcome && { seen: fingerprint(profileAfter(present.profile, fighter)) };
  return {
    ...note,
    name: fighter.name,
    xp: fighter.xp,
    hidden: fighter.hidden || undefined,
    marked: (isMarkNew || !present ? note.marked : fighter.defeated) || undefined,
    ...seen,
    state: differences(fighter.state, newFighterState({})),
  };
}

/** Until the start, what the GM chose for a fighter is kept when it is taken out, in case it is put back. */
function pagesOfRemoved({ reading }: Table, ids: readonly string[]): Pages {
  const pages: Pages = {};
  for (const id of ids) {
    const page = !reading.present.has(id) && readPage(reading.pages, `fighter_${id}`);
    if (page) pages[`fighter_${id}`] = page;
  }
  return pages;
}

function pagesOf(table: Table): Pages {
  const { reading, fight, terms, notes, plans } = table;
  const pages: Pages = isSame(terms, DEFAULT_TERMS) ? {} : { terms };
  for (const fighter of fight.fighters) {
    const page = fighterPage(table, fighter);
    if (page) pages[`fighter_${fighter.id}`] = page;
    const key = notes.get(fighter.id)?.plan;
    const plan = key && plans.get(key);
    if (key && plan) pages[key] = plan;
  }
  const origins = readPage(reading.pages, "origins") ?? {};
  for (const [id, { combatant }] of reading.present) origins[id] = originOf(combatant);
  if (Object.keys(origins).length > 0) pages.origins = origins;
  if (fight.state.phase === "setup") return { ...pagesOfRemoved(table, Object.keys(origins)), ...pages };

  const { order, ...state } = fight.state;
  const locked = { specs: fight.specs, scene: reading.battlefield?.scene.id ?? null };
  const roster = fight.fighters.map(({ id }) => id);
  return { ...pages, locked, state, order, roster, map: reading.battlefield?.fingerprint ?? 0 };
}

/** The pages that differ from those that the table was read from. */
export function changedPages(table: Table): StoredPages {
  const stored = table.reading.pages;
  const pages = new Map(Object.entries(pagesOf(table)).map(([key, page]) => [key, JSON.stringify(page)]));
  const changed: Record<string, string | null> = {};
  for (const [key, text] of pages) if (text !== stored[key]) changed[key] = text;
  for (const key in stored) if (stored[key] !== null && !pages.has(key)) changed[key] = null;
  return changed;
}
