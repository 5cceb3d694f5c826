// Rewinding is the journal read backwards. It is an entry like any other, so it too survives a reload.
import type { Logged } from "../../fight-file/recording.ts";
import { fightData } from "../data/fight.ts";
import { type Change, DEFEATED, type EntryKind, type Remedy } from "../data/journal.ts";
import { type FighterPage, readPage, type StoredPages } from "../data/pages.ts";
import { noPendingStep, type PendingStep } from "../data/pending-step.ts";
import type { IntentOf } from "../net/intents.ts";
import { isSame } from "../platform/compare.ts";
import { rewindPoints } from "../snapshot/history.ts";
import { rejection } from "../snapshot/rejection.ts";
import { replayLogsFrom } from "../snapshot/replay-log.ts";
import { entriesFrom, type Reversal, reversalsTo } from "../snapshot/reversals.ts";
import { finishEntry, writeEntry } from "./journal.ts";

const PLAY: readonly EntryKind[] = ["round", "turn", "play"];

/** A fighter's page with the declaration that it made later, while the same round's declarations were open. */
function withDeclaration(page: FighterPage, later: FighterPage | undefined, laterPages: StoredPages): FighterPage {
  const plan = later?.plan !== page.plan && later?.plan && readPage(laterPages, later.plan);
  const { down, left, initiative = null } = page.state;
  if (!plan || down || left || initiative === null) return page;
  const isOpen = readPage(laterPages, "state")?.phase !== "act";
  const slots = isOpen && { slots: Array.from({ length: plan.count }, () => "planned" as const) };
  return { ...page, plan: later.plan, redrafts: later.redrafts, state: { ...page.state, ...slots } };
}

/**
 * The pages as they were before an entry. Some things are not undone: the terms, the origins, each fighter's `auto` and
 * `marked` notes, and whatever was declared between that entry and the next turn.
 */
function pagesBefore(combat: Combat.Implementation, first: number, felled: ReadonlySet<string>): StoredPages {
  const data = fightData(combat);
  const current = data.storedPages;
  const { terms: _terms, origins: _origins, ...pages } = data.pagesBefore(first);
  const [nextPlay = Infinity] =
    [...data.liveEntries()].findLast(([number, { kind }]) => number >= first && PLAY.includes(kind)) ?? [];
  const isEdit = data.readEntry(first)?.kind === "edit";
  const later = { ...current, ...data.pagesBefore(nextPlay) };

  for (const id of readPage(current, "roster") ?? []) {
    const key = `fighter_${id}` as const;
    const [before, now] = [readPage(pages, key), readPage(current, key)];
    if (!before) continue;
    const page = withDeclaration(before, readPage(later, key), later);
    if (page.plan !== before.plan && page.plan) pages[page.plan] = later[page.plan] ?? null;
    const wasDown = (isEdit && now?.state.down) || undefined;
    pages[key] = JSON.stringify({ ...page, marked: felled.has(id) || now?.marked, auto: now?.auto, wasDown });
  }
  return pages;
}

/** What was declared from an entry on, before the fight took another step. */
function declarationsKept(combat: Combat.Implementation, first: number, pages: StoredPages): Logged[] {
  const { steps } = readPage({ ...fightData(combat).storedPages, ...pages }, "state") ?? {};
  const log = [...replayLogsFrom(combat, first)].reverse().flatMap((replayLog) => replayLog.log ?? []);
  return log.filter(({ kind, step }) => kind === "declared" && step === steps);
}

interface Undoing {
  /** The ticket of the GM's request, if there was one. */
  readonly intent?: string;
  /** What becomes of each value that has been edited by hand. The default, "undo", takes back only what the fight did. */
  readonly remedyFor?: (reversal: Reversal) => Remedy;
  /** How far to play on afterwards, if not as far as was meant at the time. */
  readonly until?: PendingStep["until"];
}

/** Undoes an entry and all since. */
export async function undoFrom(combat: Combat.Implementation, first: number, undoing: Undoing = {}): Promise<void> {
  const { intent = null, remedyFor = () => "undo" } = undoing;
  const entries = entriesFrom(combat, first);
  const changes = reversalsTo(combat, first).flatMap((reversal): Change[] => {
    const { fighter, at, path, values, isEdited } = reversal;
    const after = values[isEdited ? remedyFor(reversal) : "undo"];
    return isSame(values.keep, after) ? [] : [{ fighter, at, path, before: values.keep, after }];
  });
  const felled = new Set(changes.filter(({ path }) => path === DEFEATED).map(({ fighter }) => fighter));
  const pages = pagesBefore(combat, first, felled);
  const pendingStep = entries[0]?.desk ?? noPendingStep();
  await writeEntry(combat, {
    intent,
    kind: "rewind",
    undoes: first,
    pages,
    changes,
    cards: [],
    pendingStep: { ...pendingStep, until: undoing.until ?? pendingStep.until },
    outbox: {
      write: pendingStep.card ? [{ card: pendingStep.card, rolls: [] }] : [],
      remove: entries.flatMap(({ cards }) => cards),
    },
    replayLog: { undoes: first, log: declarationsKept(combat, first, pages) },
  });
}

export async function rewind(combat: Combat.Implementation, intent: string, asked: IntentOf<"rewind">): Promise<void> {
  const data = fightData(combat);
  // Any other unfinished entry is simply undone, which is a way out of a write that keeps failing.
  if (data.readEntry(data.head)?.undoes) await finishEntry(combat);
  if (!rewindPoints(combat).some(({ entry }) => entry === asked.entry)) throw rejection("tooFarBack");
  const remedies = new Map(asked.remedies);
  const remedyFor = ({ key }: Reversal) => {
    const remedy = remedies.get(key);
    if (!remedy) throw rejection("editedSince");
    return remedy;
  };
  await undoFrom(combat, asked.entry, { intent, remedyFor });
}
