import { sortBy } from "../geometry/lists.ts";
import { type Fight, type Fighter, fightersOf, isStanding } from "./fight.ts";
import type { Rule } from "./questions.ts";
import { roll } from "./rolls.ts";
import { byRank, captainOf, hordeOf } from "./roster.ts";

interface Group {
  readonly roller: Fighter;
  /** Null when the roller is alone. */
  readonly members: readonly Fighter[] | null;
  total: number;
}

/** Those who share a roll: a team under team initiative, and otherwise a horde or one fighter. */
function groupsOf(fight: Fight): Group[] {
  const groups: Group[] = [];
  let grouped: Set<Fighter> | undefined;
  const isWaiting = (fighter: Fighter) => isStanding(fighter) && !grouped?.has(fighter);
  for (const fighter of fight.fighters) {
    if (!isWaiting(fighter)) continue;
    const team = fight.specs.initiative === "team" ? fighter.team : null;
    const members = (team?.members ?? hordeOf(fight, fighter))?.filter(isWaiting) ?? null;
    members?.forEach((member) => (grouped ??= new Set()).add(member));
    groups.push({ roller: (team && captainOf(team)) ?? fighter, members, total: 0 });
  }
  return groups;
}

const byInitiative = (a: Group, b: Group): number =>
  b.total - a.total || b.roller.agility - a.roller.agility || byRank(a.roller, b.roller);

function setOrder(fight: Fight, groups: Group[]): void {
  const fighters: Fighter[] = [];
  for (const { roller, members, total } of sortBy(groups, byInitiative)) {
    for (const member of members ?? [roller]) {
      member.state.initiative = total;
      fighters.push(member);
    }
  }
  fight.state.order = fighters.map(({ id }) => id);
  fight.lineUp = { order: fight.state.order, fighters };
}

/** This round's fighters, highest initiative first. */
export function inOrder(fight: Fight): readonly Fighter[] {
  const { order } = fight.state;
  if (fight.lineUp?.order !== order) fight.lineUp = { order, fighters: fightersOf(fight, order) };
  return fight.lineUp.fighters;
}

/** Sorts some fighters into this round's order, in place. */
export function sortByTurn(fight: Fight, fighters: Fighter[]): Fighter[] {
  if (fighters.length < 2) return fighters;
  const all = inOrder(fight);
  const turns = (fight.lineUp!.turns ??= new Map(all.map((fighter, turn) => [fighter, turn])));
  return sortBy(fighters, (a, b) => (turns.get(a) ?? -1) - (turns.get(b) ?? -1));
}

/** Rolls the round's order and opens declarations: highest first, ties to more Agility, then by the roster. */
export function* rollInitiative(fight: Fight): Rule {
  const groups = groupsOf(fight);
  for (let at = 0; at < groups.length; at++) {
    const group = groups[at]!;
    group.total = yield* roll(fight, group.roller, "initiative", group.roller.initiative);
  }
  setOrder(fight, groups);
  fight.state.phase = "declare";
}
