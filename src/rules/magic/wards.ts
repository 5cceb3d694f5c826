import type { Rule } from "../dice/questions.ts";
import { saves } from "../dice/rolls.ts";
import type { Fight, Fighter } from "../model/fight.ts";
import { type Ward, WARDS } from "../model/item.ts";

export function giveWard(fight: Fight, bearer: Fighter, ward: Ward, castIn = fight.state.round): void {
  const until = castIn + fight.specs.wardRounds;
  bearer.state.wards[ward] = until;
  fight.record?.({ type: "warded", by: bearer.id, ward, until });
}

/** A ward cast between fights counts as cast in the first round of the next. */
export function takeUpReadiedWards(fight: Fight, bearer: Fighter): void {
  if (!fight.specs.wards || bearer.readiedWards.length === 0) return;
  for (const ward of bearer.readiedWards) giveWard(fight, bearer, ward, Math.max(1, fight.state.round));
  bearer.readiedWards = [];
}

export function expireWards(fight: Fight, { id, state: { wards } }: Fighter): void {
  for (const ward of WARDS) {
    if (wards[ward] === 0 || wards[ward] > fight.state.round) continue;
    wards[ward] = 0;
    fight.record?.({ type: "wardEnded", by: id, ward });
  }
}

export const hasSanctuary = ({ state }: Fighter): boolean => state.wards.sanctuary > 0;

/** Whether an attacker gets past the Sanctuary of each fighter that it aims at. Failing loses the action. */
export function* bravesSanctuary(fight: Fight, attacker: Fighter, targets: readonly Fighter[]): Rule<boolean> {
  for (const target of targets) {
    if (!hasSanctuary(target) || (yield* saves(fight, attacker))) continue;
    fight.record?.({ type: "turnedAway", by: attacker.id, target: target.id });
    return false;
  }
  return true;
}
