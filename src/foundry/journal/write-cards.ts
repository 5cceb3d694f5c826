// Writes the newest entry's cards to the chat log. A card's id comes from the journal, so it is made once.
import type { Card } from "../data/card.ts";
import { fightData } from "../data/fight.ts";
import type { Outbox } from "../data/journal.ts";
import { t } from "../platform/i18n.ts";
import { isWritten } from "../snapshot/pending-changes.ts";
import { mustWrite } from "./batch-writes.ts";

/** Empties the outbox of a finished entry whose card has been deleted, or the next referee would write it again. */
export async function forgetDeletedCards(combat: Combat.Implementation): Promise<void> {
  const { write } = fightData(combat).readOutbox();
  if (write.every(({ card }) => game.messages.has(card.id))) return;
  await mustWrite(t("FRAY.Table.fight"), () => combat.update({ system: { outbox: "" } } as never));
}

/** A card that only tells of hidden fighters is whispered to those who know of them. */
function readersOf(combat: Combat.Implementation, { lines, by }: Card): string[] {
  if (lines.some(({ hidden }) => !hidden)) return [];
  const owners = combat.combatants.get(by)?.players ?? [];
  return [...game.users.filter(({ isGM }) => isGM), ...owners].map(({ id }) => id ?? "");
}

/** Whether all may know whose turn a card tells. A hidden healer's, say, is public for its patient's sake alone. */
const showsItsTaker = ({ lines }: Card): boolean =>
  lines.some(({ event: { type }, hidden }) => !hidden && (type === "action" || type === "refused"));

async function write(combat: Combat.Implementation, { card, rolls }: Outbox["write"][number]): Promise<void> {
  const revision = fightData(combat).head;
  if (isWritten(card.id, revision)) return;
  const { id, kind, entry, round, lines, names } = card;
  const whisper = readersOf(combat, card);
  const { by, horde } = whisper.length > 0 || showsItsTaker(card) ? card : { by: "", horde: "" };
  const system = { combat: combat.id, kind, entry, revision, round, by, horde, lines, names };
  const data = { system, whisper, speaker: { alias: horde || names[by] || game.system.title } };
  const message = game.messages.get(id);

  await mustWrite(t("FRAY.Table.card"), () => {
    // Dice So Nice shows the rolls that an update appends, and only those.
    if (message) return message.update({ ...data, rolls: [...message._source.rolls, ...rolls] } as never);
    const created = { ...data, _id: id, type: "card", rolls, ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }) };
    return ChatMessage.implementation.create(created as never, { keepId: true });
  });
}

export async function writeCards(combat: Combat.Implementation): Promise<void> {
  const outbox = fightData(combat).readOutbox();
  const undone = outbox.remove.filter((id) => game.messages.has(id));
  if (undone.length > 0) {
    await mustWrite(t("FRAY.Table.card"), async () => {
      await ChatMessage.implementation.deleteDocuments(undone);
      return !undone.some((id) => game.messages.has(id));
    });
  }
  for (const card of outbox.write) await write(combat, card);
}
