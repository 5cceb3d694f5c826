// The ways into the planner from other screens. The planner itself is loaded by the first that is used.
import { findFighter } from "../../snapshot/view.ts";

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

/** Adds a use of an item, on this user's targets, to the actor's round. False when it is in no fight under way. */
export function declareUse(actor: Actor.Implementation, itemId: string): boolean {
  const found = findFighter((combatant) => combatant.actor?.uuid === actor.uuid);
  if (found) void withPlanner(({ use }) => use(found.combat, found.fighter.id, itemId));
  return !!found;
}
