import type { Fight, Fighter } from "../model/fight.ts";
import { type Check, d20Check, passes } from "./check.ts";
import type { Purpose, Rule } from "./questions.ts";

/** Rolls a formula, and returns its total. */
export function* roll(
  fight: Fight,
  by: Fighter,
  purpose: Purpose,
  formula: string,
  check: Check | null = null,
): Rule<number> {
  const rolled = Number(yield { kind: "roll", by, purpose, formula, check });
  fight.record?.({ type: "roll", by: by.id, purpose, formula, rolled, check });
  return rolled;
}

/** Rolls a check's die, and returns the natural roll. */
export const rollFor = (fight: Fight, by: Fighter, purpose: Purpose, check: Check): Rule<number> =>
  roll(fight, by, purpose, check.die === 100 ? "1d100" : "1d20", check);

/** Rolls a check, and returns whether it succeeds. */
export function* attempt(fight: Fight, by: Fighter, purpose: Purpose, check: Check): Rule<boolean> {
  return passes(check, yield* rollFor(fight, by, purpose, check));
}

export const saves = (fight: Fight, fighter: Fighter, purpose: "save" | "backlash" = "save"): Rule<boolean> =>
  attempt(fight, fighter, purpose, d20Check(fighter.save));

/** Picks on a die with one face for each candidate. With one candidate or none, no die is rolled. */
export function* pickVictim(fight: Fight, by: Fighter, candidates: readonly Fighter[]): Rule<Fighter | undefined> {
  if (candidates.length < 2) return candidates[0];
  return candidates[(yield* roll(fight, by, "victim", `1d${candidates.length}`)) - 1];
}
