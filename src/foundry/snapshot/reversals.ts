// The values that a rewind puts back, and which of them someone has edited since.
import { groupBy } from "remeda";
import { fightData } from "../data/fight.ts";
import { type Change, type Entry, keyOf, originOf, type Remedy, tokenAt, type Value } from "../data/journal.ts";
import { rebased } from "../data/sheet-changes.ts";
import { isSame } from "../platform/compare.ts";
import { currentValue, pendingChanges } from "./pending-changes.ts";

export interface Reversal extends Pick<Change, "fighter" | "at" | "path"> {
  readonly key: string;
  readonly values: Readonly<Record<Remedy, Value>>;
  /** Someone has edited it by hand since, so the GM must choose. */
  readonly isEdited: boolean;
}

/** The entries from `first` on that have not been undone, oldest first. */
export const entriesFrom = (combat: Combat.Implementation, first: number): Entry[] =>
  [...fightData(combat).liveEntries()].flatMap(([number, entry]) => (number >= first ? [entry] : [])).reverse();

/** A fighter whose token has been deleted and replaced goes on with the new one. */
function readdressed(combat: Combat.Implementation, change: Change): Change {
  const { at } = change;
  const old = at.type === "Token" ? at : "actor" in at && typeof at.actor === "object" && at.actor;
  const combatant = combat.combatants.get(change.fighter);
  const token = old && !tokenAt(old) && combatant && originOf(combatant).token;
  return token
    ? ({ ...change, at: at.type === "Token" ? { ...at, ...token } : { ...at, actor: token } } as Change)
    : change;
}

/** A change that could not be written is left out, or its value would look edited. */
function changesMadeFrom(combat: Combat.Implementation, first: number): Change[] {
  const pending = new Set(pendingChanges(combat).map(keyOf));
  const entries = entriesFrom(combat, first);
  return entries
    .flatMap(({ changes }, at) =>
      at === entries.length - 1 ? changes.filter((one) => !pending.has(keyOf(one))) : changes,
    )
    .map((change) => readdressed(combat, change));
}

/** The changes that the journals of all other fights hold for one value, their rewinds included. */
function changesElsewhere(combat: Combat.Implementation, key: string): Change[] {
  const changes: Change[] = [];
  for (const data of game.combats.filter((other) => other !== combat).map(fightData)) {
    for (let number = data.head, entry; (entry = data.readEntry(number)); number--) {
      changes.push(...entry.changes.filter((change) => keyOf(change) === key));
    }
  }
  return changes;
}

/** Whether a run of these changes takes a number from one value to another. */
function leads(changes: readonly Change[], from: Value, to: Value): boolean {
  const reached = new Set([from]);
  for (const value of reached) for (const { before, after } of changes) if (before === value) reached.add(after);
  return reached.has(to);
}

function reversalOf(combat: Combat.Implementation, history: readonly [Change, ...Change[]]): Reversal[] {
  const [earliest] = history;
  const { fighter, at, path, before: original } = earliest;
  const key = keyOf(earliest);
  const current = currentValue(combat, earliest);
  if (current === undefined) return [];
  const gaps = history
    .map(({ after }, index) => [after, history[index + 1]?.before ?? current] as const)
    .filter(([from, to]) => !isSame(from, to));
  const isNumber = typeof current === "number";
  const elsewhere = isNumber && gaps.length > 0 ? changesElsewhere(combat, key) : [];
  const isEdited = gaps.some(([from, to]) => !leads(elsewhere, from, to));

  const takeBack = (value: Value, change: Change) =>
    rebased({ ...change, before: change.after, after: change.before }, value);
  const undone = gaps.length === 0 ? original : isNumber ? history.reduceRight(takeBack, current) : current;
  const values = { keep: current, undo: undone, restore: original };
  return isSame(current, isEdited ? original : undone) ? [] : [{ key, fighter, at, path, values, isEdited }];
}

/** The values that rewinding to the start of an entry would put back. */
export const reversalsTo = (combat: Combat.Implementation, first: number): Reversal[] =>
  Object.values(groupBy(changesMadeFrom(combat, first), keyOf)).flatMap((history) => reversalOf(combat, history));
