import { grown, plus } from "../geometry/lists.ts";
import { actionsUsed } from "./actions.ts";
import { attackCheck, type Check, easiestOf, isCriticalMiss, passes } from "./check.ts";
import { fumble, mishap } from "./critical-miss.ts";
import { land, whereStruck } from "./damage.ts";
import { defenceOffers, defend } from "./defence.ts";
import { rejoinMelee } from "./falling-back.ts";
import { type Fight, type Fighter, isStanding } from "./fight.ts";
import { isHandToHand, type Item } from "./item.ts";
import { leap, tumble } from "./kick.ts";
import { useUpModifiers } from "./modifiers.ts";
import { whoIsStruck } from "./pairs.ts";
import { claimPlace } from "./places.ts";
import type { Rule } from "./questions.ts";
import { rollFor } from "./rolls.ts";
import { sacrifice } from "./sacrifice.ts";
import { backfires, spendUse } from "./scrolls.ts";
import { strayShot } from "./stray-shot.ts";
import { bravesSanctuary, hasSanctuary } from "./wards.ts";

interface Aim {
  readonly target: Fighter;
  readonly struck: Fighter;
  readonly check: Check;
}

/** An attack with a weapon or an offensive spell. Several targets share one roll, and each answers it alone. */
export function* attack(fight: Fight, attacker: Fighter, item: Item, targets: readonly Fighter[]): Rule {
  const aims = aimsAt(fight, attacker, item, targets);
  commitTo(fight, attacker, item, targets);
  if (targets.some(hasSanctuary) && !(yield* bravesSanctuary(fight, attacker, targets))) return;
  if (item.scroll && (yield* backfires(fight, attacker, item))) return;

  const easiest = easiestOf(aims);
  const rolled = yield* rollFor(fight, attacker, "attack", easiest);
  const isCritical = isCriticalMiss(fight, rolled);
  spendUse(item, !isCritical && passes(easiest, rolled));
  useUpOneRollModifiers(attacker, targets);

  if (isCritical) {
    fumble(fight, attacker, item);
    const victim = yield* mishap(fight, attacker, item);
    if (item.kind === "kick") tumble(fight, attacker, victim);
    return;
  }
  for (let at = 0; at < aims.length; at++) {
    const aim = aims[at]!;
    if (item.kind === "kick") leap(fight, attacker, aim.target);
    if (!isStanding(aim.struck)) continue;
    yield* passes(aim.check, rolled) ? strike(fight, attacker, item, aim) : miss(fight, attacker, item, aim.target);
  }
}

function aimsAt(fight: Fight, attacker: Fighter, item: Item, targets: readonly Fighter[]): Aim[] {
  const usedBefore = actionsUsed(attacker) - 1;
  let aims: Aim[] = [];
  for (const target of targets) {
    const struck = whoIsStruck(fight, attacker, item, target);
    aims = grown(aims, { target, struck, check: attackCheck(fight, attacker, item, target, usedBefore) });
  }
  return aims;
}

function useUpOneRollModifiers(attacker: Fighter, targets: readonly Fighter[]): void {
  useUpModifiers(attacker, "own");
  for (const target of targets) useUpModifiers(target, "attackers");
}

/** What an attack settles before any die is rolled: it shows the attacker, and counts against the limits. */
function commitTo(fight: Fight, attacker: Fighter, item: Item, targets: readonly Fighter[]): void {
  attacker.hidden = false;
  const { holding } = attacker.state;
  if (holding !== null && !targets.some(({ id }) => id === holding)) attacker.state.holding = null;
  if (isHandToHand(item)) rejoinMelee(attacker);
  for (const target of targets) {
    const { attackedBy } = target.state;
    if (fight.specs.targetLimit !== null && !attackedBy.includes(attacker.id)) {
      target.state.attackedBy = plus(attackedBy, attacker.id);
    }
    if (isHandToHand(item)) claimPlace(fight, attacker, target);
  }
}

function miss(fight: Fight, attacker: Fighter, item: Item, target: Fighter): Rule {
  fight.record?.({ type: "missed", by: attacker.id, target: target.id });
  return strayShot(fight, attacker, item, target);
}

function* strike(fight: Fight, attacker: Fighter, item: Item, { target, struck }: Aim): Rule {
  if (struck !== target) fight.record?.({ type: "screened", by: struck.id, target: target.id });
  const location = yield* whereStruck(fight, attacker, item);
  fight.record?.({ type: "hit", by: attacker.id, target: struck.id, location });

  const offers = defenceOffers(fight, struck, item);
  const defence = offers.length > 0 && (yield* defend(fight, struck, offers));
  if (defence === "dodge") yield* strayShot(fight, attacker, item, target);
  if (defence) return;

  const landing = yield* sacrifice(fight, { attacker, item, victim: struck, location });
  if (landing) yield* land(fight, landing);
}
