// Each browser's share in keeping secrets: it opens those meant for it, and lets in a GM's or owner's newer one.
import { fightData } from "../data/fight.ts";
import { isFromNewerFray } from "./reading.ts";
import { speaksFor } from "./rights.ts";
import { forgetOldSecrets, missingLocks, onSecretOpened, openSecrets } from "./secrets.ts";
import { send } from "./send.ts";
import { refreshViews, viewOf } from "./view.ts";

/** Offers of locks that are on their way or were turned down. One that was taken may be needed again after a rewind. */
const offered = new Set<string>();

async function offerLocks(combat: Combat.Implementation): Promise<void> {
  for (const { plan, fighter: id, locks } of missingLocks(combat)) {
    const table = viewOf(combat);
    const fighter = table?.fight.byId.get(id);
    const offer = [combat.id, plan, ...locks.map(({ to }) => to)].join();
    if (!table || !fighter || !speaksFor(table, game.user, fighter) || offered.has(offer)) continue;
    offered.add(offer);
    if (await send(combat, { type: "relock", plan, locks })) offered.delete(offer);
  }
}

async function keepSecrets(combat: Combat.Implementation): Promise<void> {
  if (isFromNewerFray(combat)) return;
  await openSecrets(combat);
  if (!fightData(combat).isAside) await offerLocks(combat);
}

export function watchSecrets(): void {
  const keepAll = () => {
    forgetOldSecrets();
    for (const combat of game.combats) void keepSecrets(combat);
  };
  onSecretOpened(refreshViews);
  Hooks.on("updateCombat", keepAll);
  Hooks.on("deleteCombat", keepAll);
  Hooks.on("updateUser", keepAll);
  keepAll();
}
