import { type Answer, type Question, run } from "../../rules/dice/questions.ts";
import type { Fight } from "../../rules/model/fight.ts";
import { hordeOf } from "../../rules/model/roster.ts";
import { declare, isAwaited } from "../../rules/round/declaration.ts";
import { endFight } from "../../rules/round/ending.ts";
import { step } from "../../rules/round/round.ts";
import { planFor } from "./plan.ts";
import { outlookOf } from "./unit.ts";

/** A fight left to the tactics is a draw at the end of this round. */
export const LAST_ROUND = 200;

/** Declares by the tactics for everyone whom the round still waits for. */
export function declareForAll(fight: Fight): void {
  const outlook = outlookOf(fight);
  for (const fighter of fight.fighters) {
    if (!isAwaited(fight, fighter)) continue;
    const undeclared = hordeOf(fight, fighter)?.filter(({ state }) => state.slots === null) ?? [fighter];
    declare(undeclared, planFor(fight, fighter, outlook));
  }
}

/**
 * Plays on by the tactics to the end of a round, or of the fight. Declarations already made stand. Returns how many
 * actions were carried out.
 */
export function playRound(fight: Fight, answer: (question: Question) => Answer): number {
  const { state } = fight;
  if (state.phase === "initiative" && state.round >= LAST_ROUND) {
    endFight(fight, "draw");
    return 0;
  }
  let actions = 0;
  do {
    if (state.phase === "declare") declareForAll(fight);
    if (state.deed) actions++;
    run(step(fight), answer);
  } while (state.phase !== "initiative" && state.phase !== "over");
  return actions;
}
