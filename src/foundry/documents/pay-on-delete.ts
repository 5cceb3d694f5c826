// Deleting a fight loses nobody anything: awards are paid first, and the fees of an unfinished one go back.
import { fightData } from "../data/fight.ts";
import { send } from "../net/send.ts";
import { refuse, t } from "../platform/i18n.ts";
import { pendingChanges } from "../snapshot/pending-changes.ts";

/** Fights that were kept from deletion once, for want of paying out. */
const keptOnce = new WeakSet<Combat.Implementation>();

/** Resolves to whether the fight may be deleted. If it cannot pay, it is kept the first time and not the second. */
export async function payBeforeDeleting(combat: Combat.Implementation): Promise<boolean> {
  const { phase } = fightData(combat);
  const isPaid = !combat.snapshot || ((phase === "setup" || phase === "over") && pendingChanges(combat).length === 0);
  if (isPaid || (await send(combat, { type: "close" })) || keptOnce.has(combat)) return true;
  keptOnce.add(combat);
  return refuse(t("FRAY.Table.notDeleted"));
}

export class FrayScene extends Scene {
  /** Foundry deletes the encounters that are linked to a scene along with it, and gives them no warning. */
  protected override async _preDelete(options: never, user: User.Implementation) {
    if ((await super._preDelete(options, user)) === false) return false;
    const backstage = this.getFlag("fray", "backstage");
    for (const combat of game.combats.filter(({ id, scene }) => scene === this || id === backstage))
      if (!(await payBeforeDeleting(combat))) return false;
    return undefined;
  }
}
