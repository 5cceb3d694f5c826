// The roll that every use of a weapon or a spell begins with.
import { type Check, isCriticalMiss, passes } from "../dice/check.ts";
import { useUpModifiers } from "../dice/modifiers.ts";
import type { Rule } from "../dice/questions.ts";
import { rollFor } from "../dice/rolls.ts";
import type { Fight, Fighter } from "../model/fight.ts";
import { type Item, spendUse } from "../model/item.ts";
import { backfires } from "./scroll-backfire.ts";

type ItemRoll =
  | { readonly result: "backfire" }
  | { readonly result: "success" | "failure" | "criticalMiss"; readonly rolled: number };

/** Rolls to hit or to cast, unless a scroll backfires first. It spends a use, but a scroll's only if it succeeds. */
export function* rollItem(fight: Fight, user: Fighter, item: Item, check: Check): Rule<ItemRoll> {
  if (item.scroll && (yield* backfires(fight, user, item))) return { result: "backfire" };

  const rolled = yield* rollFor(fight, user, "attack", check);
  const result = isCriticalMiss(fight, rolled) ? "criticalMiss" : passes(check, rolled) ? "success" : "failure";
  if (result === "success" || !item.scroll) spendUse(item);
  useUpModifiers(user, "own");
  return { result, rolled };
}

/** A critical miss costs the fighter the rest of the round. */
export function fumble(fight: Fight, fighter: Fighter, item: Item): void {
  fighter.state.unableUntil = Math.max(fighter.state.unableUntil, fight.state.round);
  fight.record?.({ type: "criticalMiss", by: fighter.id, kind: item.kind });
}
