import { type Fight, type Fighter, isStanding } from "./fight.ts";
import { type Effect, isHelpful, isWeapon, type Item } from "./item.ts";
import { type Location, locationAt } from "./location.ts";
import { addModifier, lastRoundOf, loseRounds } from "./modifiers.ts";
import { type Rule, settled } from "./questions.ts";
import { half } from "./rating.ts";
import { roll, rollAndRead, saves } from "./rolls.ts";
import { reviewStanding } from "./standing.ts";

export interface Hit {
  readonly attacker: Fighter;
  readonly item: Item;
  readonly victim: Fighter;
  /** Null with locations off, or when the item does no damage. */
  readonly location: Location | null;
}

export const rollLocation = (fight: Fight, by: Fighter): Rule<Location | null> =>
  fight.specs.locations ? rollAndRead(fight, by, "location", "1d100", locationAt) : settled(null);

/** Where a hit with an item strikes. One that does no damage strikes nowhere in particular. */
export const whereStruck = (fight: Fight, attacker: Fighter, item: Item): Rule<Location | null> =>
  item.damage === null ? settled(null) : rollLocation(fight, attacker);

export function* locateHit(fight: Fight, attacker: Fighter, item: Item, victim: Fighter): Rule<Hit> {
  return { attacker, item, victim, location: yield* whereStruck(fight, attacker, item) };
}

/** Lands a hit: damage, then a critical miss's multiplier, then the save, then armour. */
export function* land(fight: Fight, { attacker, item, victim, location }: Hit, multiplier = 1): Rule {
  const rolled = item.damage === null ? null : yield* roll(fight, attacker, "damage", item.damage);
  const allowsSave = item.save !== "none" && (isWeapon(item) ? item.effect !== null : !isHelpful(item));
  const saved = allowsSave && (yield* saves(fight, victim));

  if (rolled !== null) {
    const damage = Math.floor(rolled * multiplier);
    const afterSave = item.save === "half" ? half(damage) : 0;
    wound(fight, victim, saved && !isWeapon(item) ? afterSave : damage, location);
  }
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
