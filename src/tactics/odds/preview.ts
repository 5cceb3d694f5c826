// What a declaration would come to if nobody else did anything. The rules play it on a copy of the fight.
import { type Answer, type Question, run } from "../../rules/dice/questions.ts";
import { dismiss } from "../../rules/gm/hand-edits.ts";
import { actionsUsed } from "../../rules/model/action-economy.ts";
import { createFight, type Fight, type Fighter, fighterOf, fightersOf } from "../../rules/model/fight.ts";
import type { Action, Move } from "../../rules/model/moves.ts";
import { itemOf, unitOf } from "../../rules/model/roster.ts";
import { wouldExposeTo } from "../../rules/position/protect.ts";
import { aim } from "../../rules/round/aim.ts";
import { carryOut } from "../../rules/round/carry-out.ts";
import { declare, isInRound } from "../../rules/round/declaration.ts";
import type { Refusal } from "../../rules/round/refusals.ts";
import { takeUp } from "../../rules/round/turn.ts";
import { type AttackOdds, attackOdds } from "./odds.ts";

/** How a move would fare. For a horde it speaks of the first member who could make it, if any could. */
export interface Prospect {
  readonly by: string;
  readonly isAllowed: boolean;
  readonly refusals: readonly Refusal[];
  /** For an allowed attack or spell. */
  readonly odds: AttackOdds | null;
  /** The enemies whom a Protect would bring to melee range with the protectee. */
  readonly exposesTo: readonly string[];
}

export interface Preview {
  /** The copy, as the actions played so far have left it. */
  readonly fight: Fight;
  judge(move: Move): Prospect;
  /** Plays the next of the actions. An attack or a spell is taken to succeed, and to do no harm. */
  playNext(): void;
}

/** A copy of the fight in which a fighter, or its horde, has declared these actions, and the unknown are not there. */
export function preview(
  original: Fight,
  { id }: Fighter,
  actions: readonly Action[],
  isKnown: (fighter: Fighter) => boolean,
): Preview {
  const fight = createFight({
    specs: original.specs,
    ground: original.ground,
    state: { ...structuredClone(original.state), deed: null },
    entrants: original.fighters.map((profile) => ({ profile, state: structuredClone(profile.state) })),
  });
  for (const other of original.fighters) if (!isKnown(other)) dismiss(fight, fighterOf(fight, other.id));
  const fighter = fighterOf(fight, id);
  const members = unitOf(fight, fighter).filter(isInRound);
  // A round that is declared afresh during the actions keeps what has been spent of it.
  if (fight.state.phase === "act") for (const member of members) member.plan = actions;
  else declare(members, actions);

  let slot = 0;
  return {
    fight,
    judge(move) {
      const able = members.find((member) => aim(fight, member, move).move);
      return prospectOf(fight, able ?? members[0] ?? fighter, move);
    },
    playNext() {
      for (const member of members) play(fight, member, slot);
      slot++;
    },
  };
}

function prospectOf(fight: Fight, fighter: Fighter, declared: Move): Prospect {
  const { move, refusals } = aim(fight, fighter, declared);
  const item = move?.kind === "use" && itemOf(fighter, move.item);
  const [target, ...others] = move?.kind === "use" ? fightersOf(fight, move.targets) : [];
  const isPairing = move?.kind === "protect" || move?.kind === "hideBehind";
  return {
    by: fighter.id,
    isAllowed: move !== null,
    refusals,
    odds: item && target ? attackOdds(fight, fighter, item, target, actionsUsed(fighter), others) : null,
    exposesTo: isPairing ? wouldExposeTo(fight, fighter, fighterOf(fight, move.target)).map(({ id }) => id) : [],
  };
}

function play(fight: Fight, fighter: Fighter, slot: number): void {
  if (fighter.state.slots?.[slot] !== "planned") return;
  takeUp(fight, fighter, slot);
  const { deed } = fight.state;
  if (deed) run(carryOut(fight, deed), asIntended);
}

/** Every check is passed if it can be, nothing backfires or strays, nobody reacts, and no damage is done. */
function asIntended(question: Question): Answer {
  if (question.kind === "choice") return "pass";
  const { purpose, check } = question;
  if (purpose === "damage") return 0;
  return check && check.test !== "under" ? check.die : 1;
}
