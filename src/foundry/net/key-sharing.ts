// Each browser's share in keeping secrets: it opens those meant for it, and lets in a GM's or owner's newer one.
import { fightData } from "../data/fight.ts";
import { forgetOldSecrets, missingLocks, onSecretOpened, openSecrets } from "../secrets/sealed-plans.ts";
import { isFromNewerFray } from "../snapshot/reading.ts";
import { speaksFor } from "../snapshot/rights.ts";
import { refreshViews, viewOf } from "../snapshot/view.ts";
import { send } from "./send.ts";

/** Offers of locks that are on their way or were turned down. One that was taken may be needed again after a rewind. */
const offered = new Set<string>();

async function offerLocks(combat: Combat.Implementation): Promise<void> {
  for (const { plan, fighter: id, locks } of missingLocks(combat)) {
    const snapshot = viewOf(combat);
    const fighter = snapshot?.fight.byId.get(id);
    const offer = [combat.id, plan, ...locks.map(({ to }) => to)].join();
    if (!snapshot || !fighter || !speaksFor(snapshot, game.user, fighter) || offered.has(offer)) continue;
    offered.add(offer);
    if (await send(combat, { type: "relock", plan, locks })) offered.delete(offer);
  }
}

async function shareKeys(combat: Combat.Implementation): Promise<void> {
  if (isFromNewerFray(combat)) return;
  await openSecrets(combat);
  if (!fightData(combat).isAside) await offerLocks(combat);
}

export function watchSecrets(): void {
  const shareAll = () => {
    forgetOldSecrets();
    for (const combat of game.combats) void shareKeys(combat);
  };
  onSecretOpened(refreshViews);
  Hooks.on("updateCombat", shareAll);
  Hooks.on("deleteCombat", shareAll);
  Hooks.on("updateUser", shareAll);
  shareAll();
}
