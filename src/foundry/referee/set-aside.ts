// A fighter is in one fight at a time. Playing a fight sets aside any unfinished one that holds the same sheets.
import { mustWrite } from "../journal/batch-writes.ts";
import { t } from "../platform/i18n.ts";
import { followsEdits } from "../snapshot/history.ts";
import { combatantsOf, isFromNewerFray } from "../snapshot/reading.ts";

export async function setOthersAside(combat: Combat.Implementation): Promise<void> {
  const others = game.combats.filter((other) => other !== combat && followsEdits(other) && !isFromNewerFray(other));
  if (others.length === 0 || !followsEdits(combat)) return;
  const actors = new Set(combatantsOf(combat).map(({ actor }) => actor?.uuid));
  const rivals = others.filter((other) => combatantsOf(other).some(({ actor }) => actor && actors.has(actor.uuid)));
  const updates = rivals.map(({ id }) => ({ _id: id, system: { isAside: true } }));
  if (updates.length > 0)
    await mustWrite(t("FRAY.Table.fight"), () => Combat.implementation.updateDocuments(updates as never));
}
