import { canReact, spendAllActions } from "./actions.ts";
import { plainCheck } from "./check.ts";
import type { Hit } from "./damage.ts";
import { blockOffer, defend } from "./defence.ts";
import type { Fight, Fighter } from "./fight.ts";
import { inOrder, sortByTurn } from "./initiative.ts";
import { type Choice, choose, type Offer, type Rule, settled } from "./questions.ts";
import { neighbours } from "./range.ts";
import { attempt } from "./rolls.ts";
import { areTeammates } from "./roster.ts";

/** The teammates who could dive in front of a victim, in initiative order. */
function diversFor(fight: Fight, victim: Fighter, attacker: Fighter): Fighter[] {
  if (!fight.specs.sacrifice || !fight.mayHaveDivers || !victim.team) return [];
  const mayDive = (diver: Fighter) => diver !== attacker && areTeammates(diver, victim) && canReact(fight, diver);
  if (!fight.ground) {
    // With no map, only falling back sets teammates apart.
    return inOrder(fight).filter((diver) => diver.state.fallenBack === victim.state.fallenBack && mayDive(diver));
  }
  return sortByTurn(fight, neighbours(fight, victim, mayDive, victim.team.crowd));
}

/** The choice put to one of a line of divers. The line can be a whole army, so `later` is made only if it is read. */
class DiveChoice implements Choice {
  readonly kind = "choice";
  readonly purpose = "dive";
  readonly by: Fighter;
  readonly offers: readonly Offer[];
  readonly victim: Fighter;
  readonly #divers: readonly Fighter[];

  constructor(diver: Fighter, victim: Fighter, divers: readonly Fighter[]) {
    this.by = diver;
    this.offers = [{ option: "dive", check: plainCheck(diver.agility) }];
    this.victim = victim;
    this.#divers = divers;
  }

  get later(): Choice[] {
    const divers = this.#divers;
    return divers.slice(divers.indexOf(this.by) + 1).map((next) => new DiveChoice(next, this.victim, divers));
  }
}

/** Lets a teammate dive in. Returns the hit that lands, or null if the diver blocks it. */
export function sacrifice(fight: Fight, hit: Hit): Rule<Hit | null> {
  const divers = diversFor(fight, hit.victim, hit.attacker);
  return divers.length === 0 ? settled(hit) : offerDives(fight, hit, divers);
}

function* offerDives(fight: Fight, hit: Hit, divers: readonly Fighter[]): Rule<Hit | null> {
  const { attacker, item, victim, location } = hit;
  for (const diver of divers) {
    const dive = yield* choose(fight, new DiveChoice(diver, victim, divers));
    if (!dive) continue;

    // Rate the block first: the actions lost by diving must not add to its penalty.
    const block = blockOffer(fight, diver, item, true);
    spendAllActions(diver);
    if (!(yield* attempt(fight, diver, "agility", dive.check))) {
      fight.record?.({ type: "diveFailed", by: diver.id });
      continue;
    }

    fight.record?.({ type: "dived", by: diver.id, target: victim.id });
    return block && (yield* defend(fight, diver, [block])) ? null : { attacker, item, victim: diver, location };
  }
  return hit;
}
