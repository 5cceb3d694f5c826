// Turns what has been played on a snapshot into one journal entry.
import type { Card } from "../data/card.ts";
import { fightData, type ReplayLog } from "../data/fight.ts";
import type { EntryKind } from "../data/journal.ts";
import { readPage } from "../data/pages.ts";
import { isSame } from "../platform/compare.ts";
import { openingOf } from "../snapshot/replay-log.ts";
import type { FightSnapshot } from "../snapshot/snapshot.ts";
import { cardsFor, type Telling } from "./card-lines.ts";
import { changedPages } from "./changed-pages.ts";
import { changesOn } from "./changes.ts";
import { nextEntry, writeEntry } from "./journal.ts";

interface Commit extends Telling {
  readonly intent?: string | null;
  /** What the entry does, unless it is play. */
  readonly kind?: EntryKind;
}

/** Closing declarations begins a turn even if nobody acts, so that an empty round can be rewound. */
function kindOfPlay({ reading, fight }: FightSnapshot, begun: readonly Card[]): EntryKind {
  const { phase = "setup", round = 0 } = readPage(reading.pages, "state") ?? {};
  if (phase === "reward") return "ruling";
  if (phase === "declare" || begun.some(({ kind }) => kind === "turn")) return "turn";
  const begins = phase === "setup" || fight.state.round > round || begun.some(({ kind }) => kind === "round");
  return begins && !fightData(reading.combat).readPendingStep().card ? "round" : "play";
}

/** Writes an entry for all that has changed in the snapshot, if anything has. */
export async function commit(
  snapshot: FightSnapshot,
  { intent = null, kind, stepAnswers, play }: Commit,
): Promise<void> {
  const { combat } = snapshot.reading;
  const stored = fightData(combat).readPendingStep();
  const written = await cardsFor(snapshot, { stepAnswers, play });
  const pages = changedPages(snapshot);
  const changes = changesOn(snapshot);
  // A real edit changes a page too. Writing one that does not would only bring the referee back to write it again.
  const logged = snapshot.log.filter(({ kind }) => kind !== "revised");
  const isIdle = snapshot.events.length + logged.length + changes.length + Object.keys(pages).length === 0;
  if (isIdle && !snapshot.reading.isAside && isSame(snapshot.pendingStep, stored)) return;

  const begun = written.map(({ card }) => card).filter(({ entry }) => entry === nextEntry(combat));
  const hasStarted = !snapshot.reading.pages.locked && !!pages.locked;
  const log = snapshot.fight.state.phase === "setup" ? [] : snapshot.log;
  const replayLog: ReplayLog = hasStarted ? openingOf(snapshot) : log.length > 0 ? { log } : {};
  await writeEntry(combat, {
    intent,
    kind: kind ?? kindOfPlay(snapshot, begun),
    undoes: null,
    pages,
    changes,
    cards: begun.map(({ id }) => id),
    pendingStep: snapshot.pendingStep,
    outbox: { write: play?.isCardKeptBack ? [] : written, remove: [] },
    replayLog,
  });
}
