import { half } from "../dice/check.ts";
import { addModifier, lastRoundOf, loseRounds } from "../dice/modifiers.ts";
import type { Rule } from "../dice/questions.ts";
import { roll, saves } from "../dice/rolls.ts";
import { type Fight, type Fighter, isStanding } from "../model/fight.ts";
import { type Effect, isHelpful, isWeapon, type Item } from "../model/item.ts";
import { type Location, locationAt } from "./hit-locations.ts";
import { reviewStanding } from "./standing.ts";

export interface Hit {
  readonly attacker: Fighter;
  readonly item: Item;
  readonly victim: Fighter;
  /** Null with locations off, or when the item does no damage. */
  readonly location: Location | null;
}

export function* rollLocation(fight: Fight, by: Fighter): Rule<Location | null> {
  return fight.specs.locations ? locationAt(yield* roll(fight, by, "location", "1d100")) : null;
}

/** Rolls where a hit strikes. One that does no damage strikes nowhere in particular. */
export function* locateHit(fight: Fight, attacker: Fighter, item: Item, victim: Fighter): Rule<Hit> {
  return { attacker, item, victim, location: item.damage === null ? null : yield* rollLocation(fight, attacker) };
}

/** Rolls a hit's damage and applies it. A critical miss may multiply it. */
export function* land(fight: Fight, hit: Hit, multiplier = 1): Rule {
  const rolled = hit.item.damage === null ? 0 : yield* roll(fight, hit.attacker, "damage", hit.item.damage);
  yield* applyHit(fight, hit, Math.floor(rolled * multiplier));
}

/** Applies a hit whose damage is known: first the save, then armour, then the item's effect. */
export function* applyHit(fight: Fight, { item, victim, location }: Hit, damage: number): Rule {
  const allowsSave = item.save !== "none" && (isWeapon(item) ? item.effect !== null : !isHelpful(item));
  const saved = allowsSave && (yield* saves(fight, victim));

  const afterSave = item.save === "half" ? half(damage) : 0;
  if (item.damage !== null) wound(fight, victim, saved && !isWeapon(item) ? afterSave : damage, location);
  if (item.effect && !saved && isStanding(victim)) afflict(fight, victim, item.effect);
}

/** Takes damage, less the armour, off a fighter. With no location, chest armour counts and no wound is recorded. */
export function wound(fight: Fight, victim: Fighter, damage: number, location: Location | null): void {
  const dealt = Math.max(0, Math.floor(damage));
  const armour = Math.min(dealt, victim.armour[location ?? "chest"]);
  const amount = dealt - armour;
  victim.hp = Math.max(0, victim.hp - amount);
  if (location) victim.wounds[location] += amount;
  if (amount > 0) victim.state.hurtIn = fight.state.round;
  fight.record?.({ type: "damaged", by: victim.id, amount, armour, location });
  reviewStanding(fight, victim);
}

function afflict(fight: Fight, victim: Fighter, effect: Effect): void {
  if (effect.kind === "lostRounds") return loseRounds(fight, victim, effect.rounds);
  if (effect.kind === "text") return fight.record?.({ type: "affected", by: victim.id, effect });
  const until = lastRoundOf(fight, effect.rounds);
  addModifier(fight, victim, { name: effect.text, amount: effect.amount, on: "own", until, once: false });
}
