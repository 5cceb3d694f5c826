// In a fight the rules move the tokens, so a player's drag is a declaration or nothing.
import type { Position } from "../../../geometry/types.ts";
import { notify, t } from "../../platform/i18n.ts";
import { findFighter } from "../../snapshot/view.ts";
import { isAnyArmed, isArmed } from "./draft.ts";
import { withPlanner } from "./shortcuts.ts";

/** The part of Foundry's account of a token's movement that is read here. */
interface Movement {
  readonly origin: Position;
  readonly destination: Position;
  readonly pending: { readonly waypoints: readonly Position[] };
  readonly method: string;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (token: TokenDocument.Implementation, movement: Movement) => boolean;
    }
  }
}

/** Stops a token that may not move by hand. The referee's own moves are a GM's, and so they pass. */
export function divertMove(token: TokenDocument.Implementation, movement: Movement): boolean {
  // Each of a horde's moves comes through here, and would have the whole fight read again.
  if (game.user.isGM && !isAnyArmed()) return true;
  const found = findFighter((combatant) => combatant.token === token);
  if (!found?.snapshot.fight.ground) return true;
  const { combat, snapshot, fighter } = found;
  if (game.user.isGM && !isArmed(snapshot, fighter)) return true;

  const { origin, destination, pending, method } = movement;
  // A path that crosses a region's edge is made in legs, of which `destination` ends only the first.
  const end = pending.waypoints.at(-1) ?? destination;
  const by = { x: end.x - origin.x, y: end.y - origin.y };
  const staysPut = by.x === 0 && by.y === 0;
  if (staysPut && (game.user.isGM || end.elevation === origin.elevation)) return true;
  if (staysPut || snapshot.fight.state.phase !== "declare")
    notify("warn", t("FRAY.Planner.pinned", { name: fighter.name }));
  else void withPlanner(({ shift }) => shift(combat, fighter.id, by, method === "keyboard"));
  return false;
}
