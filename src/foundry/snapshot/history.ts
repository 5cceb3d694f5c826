// What the journal can still undo: rounds, turns and rulings by a rewind, and edits by putting them right.
import { fightData } from "../data/fight.ts";
import type { Entry, EntryKind } from "../data/journal.ts";
import { readPage } from "../data/pages.ts";

/** How many rounds before the present one a rewind can reach. */
export const ROUNDS_KEPT = 2;

interface RewindPoint {
  readonly entry: number;
  readonly round: number;
  readonly kind: EntryKind;
}

/** The starts of the rounds, turns and rulings that are in reach, newest first. */
export function rewindPoints(combat: Combat.Implementation): RewindPoint[] {
  const data = fightData(combat);
  const current = readPage(data.storedPages, "state")?.round ?? 0;
  const isPoint = (kind: EntryKind, round: number) =>
    kind === "round" || kind === "turn" || (kind === "ruling" && (round > 0 || data.phase === "setup"));
  return [...data.liveEntries()]
    .filter(([, { kind, round }]) => isPoint(kind, round) && round >= current - ROUNDS_KEPT)
    .map(([entry, { kind, round }]) => ({ entry, kind, round }));
}

/** Where Previous Turn goes: to the last turn or ruling. */
export const previousTurnOf = (combat: Combat.Implementation): number | undefined =>
  rewindPoints(combat).find(({ kind }) => kind !== "round")?.entry;

/** Where Previous Round goes: to the start of this round's actions or, from there, of the last round's. */
export function previousRoundOf(combat: Combat.Implementation): number | undefined {
  const turns = rewindPoints(combat).filter(({ kind }) => kind === "turn");
  return turns.findLast(({ round }) => round === turns[0]?.round)?.entry ?? previousTurnOf(combat);
}

/**
 * The entries since anyone last played or ruled, oldest first. They are edits, declarations, any play that an edit
 * set going, and changes to awards that are still unpaid.
 */
export function unplayedEntries(combat: Combat.Implementation): [number, Entry][] {
  const data = fightData(combat);
  const entries: [number, Entry][] = [];
  let isAfterEnding = data.phase === "reward";
  for (const [number, entry] of data.liveEntries()) {
    isAfterEnding &&= !("state" in entry.pages);
    if (entry.intent !== null && entry.kind !== "declaration" && !isAfterEnding) break;
    entries.push([number, entry]);
  }
  return entries.reverse();
}

/** The edits that can still turn out to have been slips, oldest first. */
export const openEdits = (combat: Combat.Implementation): [number, Entry][] =>
  unplayedEntries(combat).filter(([, { kind }]) => kind === "edit");

/** Whether edits by hand can still change a fight that has begun. */
export function followsEdits(combat: Combat.Implementation): boolean {
  const { phase, isAside } = fightData(combat);
  return !isAside && phase !== "setup" && (phase !== "over" || openEdits(combat).length > 0);
}
