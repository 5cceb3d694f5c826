// Who may act for whom. The referee enforces these, and screens ask them which buttons to show.
import type { Fighter, Team } from "../../rules/fight.ts";
import { captainOf } from "../../rules/roster.ts";
import type { Prompt } from "../data/desk.ts";
import { combatantOf, type Table } from "./table.ts";

export const owns = (table: Table, user: User.Implementation, fighter: Fighter): boolean =>
  user.isGM || (combatantOf(table, fighter.id)?.actor?.testUserPermission(user, "OWNER") ?? false);

/** A captain whom the user does not know of leaves the lead to the next member. */
export function leads(table: Table, user: User.Implementation, team: Team | null): boolean {
  const captain = team && captainOf({ standing: team.standing.filter((member) => knowsOf(table, user, member)) });
  return user.isGM || (!!captain && owns(table, user, captain));
}

/** A fighter's owner acts for it, and so does its captain's while the GM has it marked absent. */
export const speaksFor = (table: Table, user: User.Implementation, fighter: Fighter): boolean =>
  owns(table, user, fighter) || (fighter.state.absent && leads(table, user, fighter.team));

export function mayAnswer(table: Table, user: User.Implementation, { by, purpose }: Prompt): boolean {
  const fighter = table.fight.byId.get(by);
  return user.isGM || (purpose !== "ruling" && !!fighter && speaksFor(table, user, fighter));
}

export const isOnSideOf = (table: Table, user: User.Implementation, fighter: Fighter): boolean =>
  (fighter.team?.members ?? [fighter]).some((member) => owns(table, user, member));

/** Whether a user knows that a fighter is there. */
export const knowsOf = (table: Table, user: User.Implementation, fighter: Fighter): boolean =>
  !fighter.hidden || owns(table, user, fighter);

/** The open questions, less those that would tell a user of a hidden fighter's turn. */
export function promptsKnownTo(table: Table, user: User.Implementation): readonly Prompt[] {
  const { fight, desk } = table;
  const actor = fight.byId.get(fight.state.deed?.by ?? "");
  return !actor || knowsOf(table, user, actor)
    ? desk.prompts
    : desk.prompts.filter((one) => mayAnswer(table, user, one));
}
