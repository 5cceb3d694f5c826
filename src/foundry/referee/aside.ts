// A fighter is in one fight at a time. Playing a fight sets aside any unfinished one that holds the same sheets.
import { fightData } from "../data/fight.ts";
import { t } from "../data/words.ts";
import { combatantsOf, isFromNewerFray } from "./reading.ts";
import { openEdits } from "./slips.ts";
import { mustWrite } from "./writing.ts";

/** Whether edits by hand can still change a fight that has begun. */
export function followsEdits(combat: Combat.Implementation): boolean {
  const { phase, isAside } = fightData(combat);
  return !isAside && phase !== "setup" && (phase !== "over" || openEdits(combat).length > 0);
}

export async function setOthersAside(combat: Combat.Implementation): Promise<void> {
  const others = game.combats.filter((other) => other !== combat && followsEdits(other) && !isFromNewerFray(other));
  if (others.length === 0 || !followsEdits(combat)) return;
  const actors = new Set(combatantsOf(combat).map(({ actor }) => actor?.uuid));
  const rivals = others.filter((other) => combatantsOf(other).some(({ actor }) => actor && actors.has(actor.uuid)));
  const updates = rivals.map(({ id }) => ({ _id: id, system: { isAside: true } }));
  if (updates.length > 0)
    await mustWrite(t("FRAY.Table.fight"), () => Combat.implementation.updateDocuments(updates as never));
}
