// Journal first: one Combat update records a step whole, and any GM's tab can then finish it.
import type { Desk } from "../data/desk.ts";
import { FORMAT } from "../data/fields.ts";
import { fightData, type Minutes } from "../data/fight.ts";
import type { Change, Entry, Outbox } from "../data/journal.ts";
import { readPage, type StoredPages } from "../data/pages.ts";
import { notify, t } from "../data/words.ts";
import { applyChanges, isPending } from "./apply.ts";
import { hasCardsWritten, writeCards } from "./chat.ts";
import { updateMarks, wronglyMarked } from "./marks.ts";
import { coreTurn } from "./mirror.ts";
import { combatantsOf } from "./reading.ts";
import { causeOf } from "./rejection.ts";
import { Unseated } from "./seat.ts";
import { mustWrite } from "./writing.ts";

/** How many rounds before the present one a rewind can reach. */
export const ROUNDS_KEPT = 2;

interface Draft extends Omit<Entry, "round" | "pages" | "desk"> {
  /** The pages that change, as they will be. */
  readonly pages: StoredPages;
  readonly desk: Desk;
  readonly outbox: Outbox;
  readonly minutes: Minutes;
}

/** The newest entry of each fight that this tab knows to be finished. */
const finished = new WeakMap<Combat.Implementation, number>();

/** How many times in a row each fight's cards or marks could not be written. */
const misses = new WeakMap<Combat.Implementation, number>();

export const nextEntry = (combat: Combat.Implementation): number => fightData(combat).head + 1;

export const isFinished = (combat: Combat.Implementation): boolean => finished.get(combat) === fightData(combat).head;

/** Whether an entry may be undone in the middle of a turn, which then needs its desk back. */
const mayUndoAlone = ({ kind, changes }: Draft): boolean =>
  kind === "ruling" || kind === "edit" || changes.some(({ mustArrive }) => mustArrive);

export async function writeEntry(combat: Combat.Implementation, draft: Draft): Promise<void> {
  const { pages, desk, outbox, minutes, ...rest } = draft;
  const data = fightData(combat);
  const head = nextEntry(combat);
  const after = { ...data.storedPages, ...pages };
  const round = readPage(after, "state")?.round ?? 0;
  const before = Object.fromEntries(Object.keys(pages).map((key) => [key, data.storedPages[key] ?? null]));
  const stored = data.readDesk();
  const entry: Entry = { ...rest, round, pages: before, ...(stored.card && mayUndoAlone(draft) && { desk: stored }) };

  const system = {
    format: FORMAT,
    isAside: false,
    head,
    pages,
    journal: { ...expired(combat, round), [head]: JSON.stringify(entry) },
    ...(Object.keys(minutes).length > 0 && { record: { [head]: JSON.stringify(minutes) } }),
    desk: JSON.stringify(desk),
    outbox: JSON.stringify(outbox),
  };
  await mustWrite(t("FRAY.Table.fight"), () => combat.update({ ...coreTurn(combat, after), system } as never));
  await finishEntry(combat);
}

/** As a round begins, blanks the entries that no rewind can reach. */
function expired(combat: Combat.Implementation, round: number): Record<number, null> {
  const data = fightData(combat);
  const old: Record<number, null> = {};
  if (round <= (data.readEntry(data.head)?.round ?? 0)) return old;
  let isOld = false;
  for (let number = data.head, entry; (entry = data.readEntry(number)); number--) {
    isOld ||= entry.round < round - ROUNDS_KEPT;
    if (isOld) old[number] = null;
  }
  return old;
}

/** The newest entry's changes, unless its cards show that it is finished. */
function openChanges(combat: Combat.Implementation): readonly Change[] {
  const data = fightData(combat);
  return hasCardsWritten(combat) ? [] : (data.readEntry(data.head)?.changes ?? []);
}

/** The newest entry's changes that have yet to reach their documents. */
export const pendingChanges = (combat: Combat.Implementation): Change[] =>
  openChanges(combat).filter((change) => isPending(combat, fightData(combat).head, change));

const actorsIn = (combat: Combat.Implementation) => combatantsOf(combat).map(({ actor }) => actor);

/** Whether some of the newest entry's values or marks have yet to reach this browser. */
export const isArriving = (combat: Combat.Implementation): boolean =>
  pendingChanges(combat).length > 0 || wronglyMarked(actorsIn(combat)).length > 0;

/** Writes whatever the newest entry still lacks. If a value cannot be written, the fight waits until it can. */
export async function finishEntry(combat: Combat.Implementation): Promise<void> {
  if (isFinished(combat)) return;
  const { head } = fightData(combat);
  await applyChanges(combat, head, openChanges(combat));
  await show(combat);
  finished.set(combat, head);
}

/** Cards and marks only show the fight. It waits for them once, and then goes on without until they work again. */
async function show(combat: Combat.Implementation): Promise<void> {
  try {
    await writeCards(combat);
    await updateMarks(actorsIn(combat));
    if (fightData(combat).readOutbox().write.length > 0) misses.delete(combat);
  } catch (error) {
    if (error instanceof Unseated) throw error;
    const missed = misses.get(combat) ?? 0;
    misses.set(combat, missed + 1);
    if (missed === 0) throw error;
    if (missed === 1) notify("warn", t("FRAY.Table.unshown", { cause: causeOf(error) }));
  }
}
