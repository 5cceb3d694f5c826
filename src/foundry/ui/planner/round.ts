// How the moves that a player clicks add up to a round.
import type { Fight, Fighter } from "../../../rules/model/fight.ts";
import { type Action, HOLD, type Move } from "../../../rules/model/moves.ts";
import { itemOf } from "../../../rules/model/roster.ts";
import { unitFor } from "../../../tactics/play/unit.ts";

/** A second or backup move of one action. */
export interface Branch {
  readonly slot: number;
  readonly course: "second" | "backup";
}

/** Where the next action goes: at the end, or else in place of a hold or of the only one. Null when there is no room. */
export function nextSlot(chosen: readonly Action[], limit: number): number | null {
  if (chosen.length < limit) return chosen.length;
  if (limit === 1) return 0;
  const afterLastDeed = chosen.findLastIndex(({ move }) => move.kind !== "hold") + 1;
  return afterLastDeed < chosen.length ? afterLastDeed : null;
}

/** Gives an action a second or backup move or, with none, takes that away. */
export const withBranch = (actions: readonly Action[], { slot, course }: Branch, move?: Move): Action[] =>
  actions.map((action, at) => {
    if (at !== slot) return action;
    const { [course]: _replaced, ...rest } = action;
    return { ...rest, move: action.move, ...(move && { [course]: move }) };
  });

/** Fills the actions left over: a weapon strikes again, and what the fighter would keep back for defence is held. */
export function filledOut(fight: Fight, fighter: Fighter, chosen: readonly Action[]): Action[] {
  const last = chosen.at(-1);
  const actions = [...chosen];
  if (!last) return actions;
  const { active, limit, members } = unitFor(fight, fighter);
  if (members.some((member) => bearsRepeating(member, last.move))) while (actions.length < active) actions.push(last);
  while (actions.length < limit) actions.push(HOLD);
  return actions;
}

/** Nothing that runs out is spent unasked. */
function bearsRepeating(fighter: Fighter, move: Move): boolean {
  const item = move.kind === "use" ? itemOf(fighter, move.item) : undefined;
  return item?.uses === null && (item.kind === "melee" || item.kind === "missile");
}
