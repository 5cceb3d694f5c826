import { d20Check } from "./check.ts";
import { land, locateHit } from "./damage.ts";
import type { Fight, Fighter } from "./fight.ts";
import type { Item } from "./item.ts";
import type { Rule } from "./questions.ts";
import { meleeCompany } from "./range.ts";
import { scoreOf } from "./rating.ts";
import { pickVictim, rollFor } from "./rolls.ts";
import { areEnemies, areTeammates, byRank, standingSide } from "./roster.ts";

/** A critical miss costs the fighter the rest of the round. */
export function fumble(fight: Fight, fighter: Fighter, item: Item): void {
  fighter.state.unableUntil = Math.max(fighter.state.unableUntil, fight.state.round);
  fight.record?.({ type: "criticalMiss", by: fighter.id, kind: item.kind });
}

/** The share of its damage that a critical miss does, given the d20 roll to avoid it. */
export function mishapMultiplier(score: number, rolled: number): number {
  if (rolled === 1) return 2;
  if (rolled >= score) return 0;
  return score - rolled <= 3 ? 0.5 : 1;
}

/** Whom a critical miss might hurt: in melee, those within reach; otherwise anyone on the team. */
export function mishapCandidates(fight: Fight, fighter: Fighter, item: Item): readonly Fighter[] {
  if (item.kind !== "melee") return standingSide(fighter);
  const company = meleeCompany(fight, fighter);
  // With no map, those in melee with the same enemy are within reach of each other.
  const sharedEnemies = fight.ground ? [] : company.filter((other) => areEnemies(fighter, other));
  const near = new Set([fighter, ...company, ...sharedEnemies.flatMap((enemy) => meleeCompany(fight, enemy))]);
  return [...near].filter((other) => other === fighter || areTeammates(fighter, other)).sort(byRank);
}

/** Rolls to avoid harm from a critically missed attack, and deals it. Returns who was hit. */
export function* mishap(fight: Fight, fighter: Fighter, item: Item): Rule<Fighter | undefined> {
  const score = scoreOf(item.rating);
  const multiplier = mishapMultiplier(score, yield* rollFor(fight, fighter, "avoid", d20Check(score)));
  const victim = multiplier ? yield* pickVictim(fight, fighter, mishapCandidates(fight, fighter, item)) : undefined;
  if (!victim) {
    fight.record?.({ type: "mishapAvoided", by: fighter.id });
    return undefined;
  }
  const hit = yield* locateHit(fight, fighter, item, victim);
  fight.record?.({ type: "mishap", by: fighter.id, target: victim.id, multiplier, location: hit.location });
  yield* land(fight, hit, multiplier);
  return victim;
}
