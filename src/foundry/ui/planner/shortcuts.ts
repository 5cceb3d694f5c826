// The ways into the planner from other screens. The planner itself is loaded by the first that is used.
import type { Fighter } from "../../../rules/fight.ts";
import { isBeingFought } from "../../data/fight.ts";
import { barToDeclaring } from "../../referee/declare.ts";
import { planOf, type Table } from "../../referee/table.ts";
import { viewOf } from "../../referee/view.ts";

type Commands = typeof import("./commands.ts");

let commands: Promise<Commands> | undefined;

/** Commands start in the order in which they were given, even while the planner is still loading. */
export const withPlanner = (command: (commands: Commands) => Promise<void>): Promise<void> =>
  (commands ??= import("./commands.ts")).then(command);

/** Opens the planner on a fighter or, with none named, on the next one that this user has to declare for. */
export const openPlanner = (combat: Combat.Implementation, id?: string): Promise<void> =>
  withPlanner(({ open }) => open(combat, id));

export const repeatLast = (combat: Combat.Implementation, id: string): Promise<void> =>
  withPlanner(({ repeat }) => repeat(combat, id));

export const declareAttackNearest = (combat: Combat.Implementation, id: string): Promise<void> =>
  withPlanner(({ assault }) => assault(combat, id));

/** Whether this user could declare again what the fighter declared in an earlier round. */
export function canRepeat(table: Table, fighter: Fighter): boolean {
  const plan = planOf(table, fighter);
  return !!plan?.count && plan.round < table.fight.state.round && !barToDeclaring(table, game.user, fighter);
}

/** The first fighter, in any fight that is being fought, whose combatant `matches` takes. */
export function findFighter(matches: (combatant: Combatant.Implementation) => boolean) {
  for (const combat of game.combats) {
    const table = isBeingFought(combat) && viewOf(combat);
    if (!table) continue;
    for (const [id, { combatant }] of table.reading.present) {
      const fighter = table.fight.byId.get(id);
      if (fighter?.state.left === null && matches(combatant)) return { combat, table, fighter };
    }
  }
  return null;
}

/** Adds a use of an item, on this user's targets, to the actor's round. False when it is in no fight under way. */
export function declareUse(actor: Actor.Implementation, itemId: string): boolean {
  const found = findFighter((combatant) => combatant.actor?.uuid === actor.uuid);
  if (found) void withPlanner(({ use }) => use(found.combat, found.fighter.id, itemId));
  return !!found;
}
