// Turns what has been played on a table into one journal entry.
import type { Card } from "../data/card.ts";
import { fightData, type Minutes } from "../data/fight.ts";
import { type EntryKind, isSame } from "../data/journal.ts";
import { readPage } from "../data/pages.ts";
import { cardsFor, type Telling } from "./cards.ts";
import { changesOn } from "./changes.ts";
import { nextEntry, writeEntry } from "./journal.ts";
import { changedPages } from "./paging.ts";
import { openingOf } from "./recording.ts";
import type { Table } from "./table.ts";

interface Commit extends Telling {
  readonly intent?: string | null;
  /** What the entry does, unless it is play. */
  readonly kind?: EntryKind;
}

/** Closing declarations begins a turn even if nobody acts, so that an empty round can be rewound. */
function kindOfPlay({ reading, fight }: Table, begun: readonly Card[]): EntryKind {
  const { phase = "setup", round = 0 } = readPage(reading.pages, "state") ?? {};
  if (phase === "reward") return "ruling";
  if (phase === "declare" || begun.some(({ kind }) => kind === "turn")) return "turn";
  const begins = phase === "setup" || fight.state.round > round || begun.some(({ kind }) => kind === "round");
  return begins && !fightData(reading.combat).readDesk().card ? "round" : "play";
}

/** Writes an entry for all that has changed on the table, if anything has. */
export async function commit(table: Table, { intent = null, kind, asking, play }: Commit): Promise<void> {
  const { combat } = table.reading;
  const stored = fightData(combat).readDesk();
  const written = await cardsFor(table, { asking, play });
  const pages = changedPages(table);
  const changes = changesOn(table);
  // A real edit changes a page too. Writing one that does not would only bring the referee back to write it again.
  const logged = table.log.filter(({ kind }) => kind !== "revised");
  const isIdle = table.events.length + logged.length + changes.length + Object.keys(pages).length === 0;
  if (isIdle && !table.reading.isAside && isSame(table.desk, stored)) return;

  const begun = written.map(({ card }) => card).filter(({ entry }) => entry === nextEntry(combat));
  const hasStarted = !table.reading.pages.locked && !!pages.locked;
  const log = table.fight.state.phase === "setup" ? [] : table.log;
  const minutes: Minutes = hasStarted ? openingOf(table) : log.length > 0 ? { log } : {};
  await writeEntry(combat, {
    intent,
    kind: kind ?? kindOfPlay(table, begun),
    undoes: null,
    pages,
    changes,
    cards: begun.map(({ id }) => id),
    desk: table.desk,
    outbox: { write: play?.isCardKeptBack ? [] : written, remove: [] },
    minutes,
  });
}
