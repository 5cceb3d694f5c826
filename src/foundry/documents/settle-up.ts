// Deleting a fight loses nobody anything: awards are paid first, and the fees of an unfinished one go back.
import { fightData } from "../data/fight.ts";
import { refuse, t } from "../data/words.ts";
import { pendingChanges } from "../referee/journal.ts";
import { send } from "../referee/send.ts";

/** Fights that were kept from deletion once, for want of paying out. */
const unsettled = new WeakSet<Combat.Implementation>();

/** Resolves to whether the fight may be deleted. If it cannot pay, it is kept the first time and not the second. */
export async function settleUp(combat: Combat.Implementation): Promise<boolean> {
  const { phase } = fightData(combat);
  const isSettled = !combat.table || ((phase === "setup" || phase === "over") && pendingChanges(combat).length === 0);
  if (isSettled || (await send(combat, { type: "close" })) || unsettled.has(combat)) return true;
  unsettled.add(combat);
  return refuse(t("FRAY.Table.notDeleted"));
}
