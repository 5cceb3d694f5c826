// Whose turn it is for those who do not know of hidden fighters. A hidden fighter's turn is played with the next one's.
import type { Fight, Fighter } from "../../rules/fight.ts";
import { inOrder } from "../../rules/initiative.ts";
import type { FightState, Slot } from "../../rules/state.ts";

interface Taker {
  readonly hidden?: boolean;
  readonly state: { readonly slots?: readonly Slot[] | null };
}

/** The turn that is up or, if that is passed over, the first after it. Null when the round has no more. */
export function firstTurn<One extends Taker>(
  order: readonly One[],
  { pass, turn }: Pick<FightState, "pass" | "turn">,
  counts: (one: One) => boolean = ({ hidden }) => !hidden,
): { fighter: One; pass: number } | null {
  if (turn === null) return null;
  const up = order[turn];
  if (up && counts(up)) return { fighter: up, pass };
  const passes = Math.max(...order.map(({ state }) => state.slots?.length ?? 0));
  for (let at = pass; at < passes; at++) {
    const fighter = order
      .slice(at === pass ? turn : 0)
      .find((one) => counts(one) && one.state.slots?.[at] === "planned");
    if (fighter) return { fighter, pass: at };
  }
  return null;
}

/** The next turn of a fighter who is in sight, or else of one who `counts`. */
export const nextTurnIn = (fight: Fight, counts?: (fighter: Fighter) => boolean) =>
  firstTurn(inOrder(fight), fight.state, counts);
