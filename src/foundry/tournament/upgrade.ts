// Fray 0.1.0 knew a team by its name, and kept its former names. The last name that it had there serves as its id.
import type { Result, SavedTeam, Tournament } from "./store.ts";

interface NamedTeam extends Omit<SavedTeam, "id" | "tokens"> {
  readonly formerNames: readonly string[];
}

interface NamedResult extends Omit<Result, "teams"> {
  readonly teams: readonly string[];
  /** Null for a draw. */
  readonly winner: string | null;
}

export type StoredTournament = Partial<Omit<Tournament, "teams">> & { teams?: readonly (SavedTeam | NamedTeam)[] };
export type StoredResult = Result | NamedResult;

function upgradeTeam(team: SavedTeam | NamedTeam): SavedTeam {
  if ("id" in team) return team;
  const { formerNames: _formerNames, ...rest } = team;
  return { ...rest, id: team.name, tokens: [] };
}

export function upgradeTeams({ teams = [], aliases }: StoredTournament): Pick<Tournament, "teams" | "aliases"> {
  const former = teams.flatMap((team) =>
    "id" in team ? [] : team.formerNames.map((name) => ({ name, id: team.name })),
  );
  return {
    teams: teams.map(upgradeTeam),
    aliases: aliases ?? former.filter(({ name }) => teams.every((team) => team.name !== name)),
  };
}

/** The id of the team that a result, a bout or a token from 0.1.0 names. */
export const idForOldName = ({ aliases }: Tournament, name: string): string =>
  aliases.find((alias) => alias.name === name)?.id ?? name;

export function upgradeResult(result: StoredResult, saved: Tournament): Result {
  if (!("winner" in result)) return result;
  const { bout, teams, winner, rounds } = result;
  const outcomeFor = (name: string) => (winner === null ? "drawn" : name === winner ? "won" : "lost");
  return {
    bout,
    rounds,
    teams: teams.map((name) => ({ id: idForOldName(saved, name), name, outcome: outcomeFor(name) })),
  };
}
