// Tells screen readers what is new on a card.
import { describeEvent } from "../../../wording/events.ts";
import type { CardModel } from "../../data/card.ts";
import { announce } from "../shared/announce.ts";
import { linesByAction, summaryOf, talliesOf } from "./horde.ts";
import { read, type Reader } from "./reader.ts";

/** How many of each card's sentences have been said. */
const said = new Map<string, number>();

/** Rolls are left to the card. A horde's summary waits for the end of its turn, since it changes until then. */
function sentencesOn(reader: Reader): string[] {
  const { card, snapshot, words } = reader;
  if (card.horde) {
    if (snapshot?.pendingStep.card?.id === card.id) return [];
    const rows = summaryOf(linesByAction(card.lines), reader, new Set());
    return [...talliesOf(card.lines).map(({ label, count }) => `${label} ${count}.`), ...rows.map(({ text }) => text)];
  }
  return card.lines.flatMap(({ event }) => (event.type === "roll" ? [] : (describeEvent(event, words)?.text ?? [])));
}

export function narrate(model: CardModel): void {
  const sentences = sentencesOn(read(model));
  const { id } = model.card;
  const fresh = sentences.slice(said.get(id) ?? 0);
  said.set(id, sentences.length);
  if (fresh.length > 0) announce(fresh.join(" "));
}
