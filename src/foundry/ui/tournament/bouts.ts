// What a tournament takes from its fights: results, teams and terms.
import type { Fighter, Team } from "../../../rules/fight.ts";
import { fightData } from "../../data/fight.ts";
import { readPage } from "../../data/pages.ts";
import { combatantOf, type Table } from "../../referee/table.ts";
import { teamColour } from "../setup/colours.ts";
import { startsIn } from "../setup/staging.ts";
import { changeResults, changeTournament, type Result, teamCalled } from "./store.ts";

export const bouts = (): Combat.Implementation[] => game.combats.filter((combat) => !!combat.getFlag("fray", "bout"));

function resultOf(combat: Combat.Implementation): Result | null {
  const { outcome, round = 0 } = readPage(fightData(combat).storedPages, "state") ?? {};
  if (!outcome || outcome.result === "abandoned" || !combat.table) return null;
  const teams = combat.table.fight.teams.map(({ id }) => id);
  return { bout: combat.id ?? "", teams, winner: outcome.winner, rounds: round };
}

/** Makes the results agree with a bout as it now stands. Doing so twice changes nothing more. */
export const recordResult = (combat: Combat.Implementation): Promise<void> =>
  changeResults((old) => {
    if (!combat.getFlag("fray", "bout") || combat.getFlag("fray", "cleared")) return old;
    const result = resultOf(combat);
    if (!result) return old.filter(({ bout }) => bout !== combat.id);
    const at = old.findIndex(({ bout }) => bout === combat.id);
    return at < 0 ? [...old, result] : old.with(at, result);
  });

const actorIdOf = (table: Table, fighter?: Fighter): string | null =>
  (fighter && combatantOf(table, fighter.id)?.actorId) ?? null;

const coloursAndCaptain = (table: Table, { id, members }: Team) => ({
  colour: teamColour(table, id),
  captain: actorIdOf(
    table,
    members.find(({ state }) => state.captain),
  ),
});

/** Keeps what the next bout takes over from this one: its terms, captains, colours and starting places. */
export async function remember({ table }: Combat.Implementation): Promise<void> {
  if (!table) return;
  const { preset, changes, useMap } = table.terms;
  await changeTournament(({ teams, starts, scene }) => {
    const fielded = new Map(table.fight.teams.map((team) => [teamCalled(teams, team.name), team]));
    return {
      terms: { preset, changes },
      // A map that was switched off in the set-up window stays off, unless another has been chosen since.
      scene: useMap || table.reading.combat.scene?.id !== scene ? scene : "",
      starts: table.fight.state.phase === "setup" ? starts : startsIn(table),
      teams: teams.map((saved) => {
        const team = fielded.get(saved);
        return team ? { ...saved, ...coloursAndCaptain(table, team) } : saved;
      }),
    };
  });
}

/** Saves a fight's teams, in place of any with the same names, and makes it a bout of the tournament. */
export async function adopt(table: Table): Promise<void> {
  const { combat, battlefield } = table.reading;
  await changeTournament(({ teams }) => {
    const fresh = table.fight.teams.map((team) => ({
      name: team.name,
      formerNames: [],
      ...teamCalled(teams, team.name),
      ...coloursAndCaptain(table, team),
      members: team.members.flatMap((fighter) => actorIdOf(table, fighter) ?? []),
      isEntered: true,
    }));
    const kept = teams.filter((saved) => !fresh.some(({ name }) => name === saved.name));
    return { teams: [...kept, ...fresh], scene: battlefield?.scene.id ?? "" };
  });
  await combat.setFlag("fray", "bout", true);
  await remember(combat);
}

/** Bouts that have ended are marked, or they would be recorded again. */
export async function clearResults(): Promise<void> {
  for (const bout of bouts()) if (resultOf(bout)) await bout.setFlag("fray", "cleared", true);
  await changeResults(() => []);
}
