// Rewinding is the journal read backwards. It is an entry like any other, so it too survives a reload.
import { clearDesk } from "../data/desk.ts";
import { fightData } from "../data/fight.ts";
import { type Change, DEFEATED, type Entry, isSame, keyOf } from "../data/journal.ts";
import { readPage, type StoredPages } from "../data/pages.ts";
import { currentValue } from "./apply.ts";
import type { IntentOf } from "./intents.ts";
import { finishEntry, pendingChanges, writeEntry } from "./journal.ts";
import { rejection } from "./rejection.ts";

interface RewindPoint {
  readonly entry: number;
  readonly round: number;
}

/** A value that a rewind would put back: `before` is what it is now, and `after` what it was. */
export interface Reversal extends Change {
  readonly key: string;
  /** Someone has edited it by hand since, so the GM must choose. */
  readonly isEdited: boolean;
}

/** The starts of the turns of this round and the last, newest first. */
export function rewindPoints(combat: Combat.Implementation): RewindPoint[] {
  const data = fightData(combat);
  const current = readPage(data.storedPages, "state")?.round ?? 0;
  return [...data.liveEntries()]
    .filter(([, { opensTurn, round }]) => opensTurn && round >= current - 1)
    .map(([entry, { round }]) => ({ entry, round }));
}

/** Oldest first. */
const entriesFrom = (combat: Combat.Implementation, first: number): Entry[] =>
  [...fightData(combat).liveEntries()].flatMap(([number, entry]) => (number >= first ? [entry] : [])).reverse();

/** A change that could not be written is left out, or its value would look edited. */
function changesMadeFrom(combat: Combat.Implementation, first: number): Change[] {
  const pending = new Set(pendingChanges(combat).map(keyOf));
  const entries = entriesFrom(combat, first);
  return entries.flatMap(({ changes }, at) =>
    at === entries.length - 1 ? changes.filter((change) => !pending.has(keyOf(change))) : changes,
  );
}

/** The values that rewinding to the start of an entry would put back. */
export function reversalsTo(combat: Combat.Implementation, first: number): Reversal[] {
  const histories = new Map<string, { earliest: Change; latest: Change; isEdited: boolean }>();
  for (const change of changesMadeFrom(combat, first)) {
    const known = histories.get(keyOf(change));
    const isEdited = !!known && (known.isEdited || !isSame(known.latest.after, change.before));
    histories.set(keyOf(change), { earliest: known?.earliest ?? change, latest: change, isEdited });
  }
  return [...histories].flatMap(([key, { earliest, latest, isEdited }]) => {
    const { fighter, at, path, before: after } = earliest;
    const before = currentValue(combat, earliest);
    if (before === undefined || isSame(before, after)) return [];
    return [{ key, fighter, at, path, before, after, isEdited: isEdited || !isSame(before, latest.after) }];
  });
}

/** The pages as they were, but for what the GM has set and is no part of play: teams, tactics and defeats by hand. */
function pagesBefore(
  combat: Combat.Implementation,
  entries: readonly Entry[],
  changes: readonly Change[],
): StoredPages {
  const current = fightData(combat).storedPages;
  const pages = Object.assign({}, ...entries.map((entry) => entry.pages).reverse()) as Record<string, string | null>;
  const felled = new Set(changes.filter(({ path }) => path === DEFEATED).map(({ fighter }) => fighter));
  delete pages.terms;
  for (const id of readPage(current, "roster") ?? []) {
    const key = `fighter_${id}` as const;
    const page = readPage(pages, key);
    const { marked, auto } = readPage(current, key) ?? {};
    if (page) pages[key] = JSON.stringify({ ...page, marked: felled.has(id) || marked, auto });
  }
  return pages;
}

export async function rewind(combat: Combat.Implementation, intent: string, asked: IntentOf<"rewind">): Promise<void> {
  const { entry: first, keep, restore } = asked;
  const data = fightData(combat);
  // Any other unfinished entry is simply undone, which is a way out of a write that keeps failing.
  if (data.readEntry(data.head)?.undoes) await finishEntry(combat);
  if (!rewindPoints(combat).some(({ entry }) => entry === first)) throw rejection("tooFarBack");
  const reversals = reversalsTo(combat, first).filter(({ key }) => !keep.includes(key));
  if (reversals.some(({ key, isEdited }) => isEdited && !restore.includes(key))) throw rejection("editedSince");

  const entries = entriesFrom(combat, first);
  const changes = reversals.map(({ fighter, at, path, before, after }) => ({ fighter, at, path, before, after }));
  await writeEntry(combat, {
    intent,
    opensTurn: false,
    undoes: first,
    pages: pagesBefore(combat, entries, changes),
    changes,
    cards: [],
    desk: clearDesk(),
    outbox: { write: [], remove: entries.flatMap(({ cards }) => cards) },
    minutes: { undoes: first },
  });
}
