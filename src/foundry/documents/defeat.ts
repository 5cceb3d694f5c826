// A player can mark their own fighter as defeated or not, so a fight takes the mark only from the GM who sets it.
import { followsEdits } from "../referee/aside.ts";

const isOwnDoing = (userId: string): boolean => userId === game.user.id && game.user.isGM;

/** Any other fight reads the skull from the documents when it begins, or is taken up again. */
function mark({ parent, id }: Combatant.Implementation, marked: boolean): void {
  if (parent && followsEdits(parent)) void parent.note([id ?? ""], { marked });
}

const followStatus = (marked: boolean) => (effect: ActiveEffect.Implementation, _options: unknown, userId: string) => {
  if (!isOwnDoing(userId) || !effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) return;
  for (const combat of game.combats) {
    for (const combatant of combat.combatants) if (combatant.actor === effect.parent) mark(combatant, marked);
  }
};

/** Follows the tracker's skull button, and the same status set from a token's HUD. */
export function followDefeats(): void {
  Hooks.on("updateCombatant", (combatant, { defeated }, _options, userId) => {
    if (typeof defeated === "boolean" && isOwnDoing(userId)) mark(combatant, defeated);
  });
  Hooks.on("createActiveEffect", followStatus(true));
  Hooks.on("deleteActiveEffect", followStatus(false));
}
