// Saves a fight's teams, and makes it a bout of the tournament.
import type { Team } from "../../rules/model/fight.ts";
import { DEFAULT_TERMS, teamCalled, teamNamesIn } from "../data/pages.ts";
import { isSame } from "../platform/compare.ts";
import { combatantOf, type FightSnapshot } from "../snapshot/snapshot.ts";
import { freeTeamName, teamColour, teamStyles } from "../snapshot/team-styles.ts";
import { captainIn, remember, savedIdOf } from "./bouts.ts";
import { changeTournament, type SavedTeam, tournament } from "./store.ts";

/** "Heroes" and "Foes" say nothing of who is on them, so they must have the same members. A chosen name needs only one. */
function recognise(team: Team, members: readonly string[], saved: readonly SavedTeam[]): SavedTeam | undefined {
  if (teamNamesIn(DEFAULT_TERMS).get(team.id) === team.name) {
    const alike = saved.filter((one) => isSame(one.members.toSorted(), members.toSorted()));
    return teamCalled(alike, team.name) ?? alike[0];
  }
  const namesake = teamCalled(saved, team.name);
  return namesake?.members.some((id) => members.includes(id)) ? namesake : undefined;
}

/** The fight's teams as they will be saved, by their ids in the fight. */
function teamsToSave(snapshot: FightSnapshot): Map<string, SavedTeam> {
  const { fight, reading } = snapshot;
  const { teams: saved } = tournament();
  const taken = new Set(fight.teams.map(({ id }) => savedIdOf(reading.combat, id)));
  const names = saved.map(({ name }) => name);
  const fresh = new Map<string, SavedTeam>();
  for (const team of fight.teams) {
    const combatants = team.members.flatMap(({ id }) => combatantOf(snapshot, id) ?? []);
    const members = combatants.flatMap(({ actorId }) => actorId ?? []);
    const free = saved.filter(({ id }) => !taken.has(id));
    const id = savedIdOf(reading.combat, team.id) ?? recognise(team, members, free)?.id ?? foundry.utils.randomID();
    const known = saved.find((one) => one.id === id);
    const name = known?.name ?? freeTeamName(team.name, names);
    taken.add(id);
    names.push(name);
    fresh.set(team.id, {
      id,
      name,
      colour: teamColour(snapshot, team.id),
      // A team whose rows have all been deleted keeps the members that it had.
      members: members.length > 0 ? members : (known?.members ?? []),
      tokens: combatants.flatMap(({ tokenId }) => tokenId ?? []),
      captain: captainIn(snapshot, team),
      isEntered: true,
    });
  }
  return fresh;
}

/** A team that is already saved keeps its name and its record. A stranger with a saved team's name gets a number. */
export async function adopt(snapshot: FightSnapshot): Promise<void> {
  const { combat, battlefield } = snapshot.reading;
  const fresh = teamsToSave(snapshot);
  await changeTournament(({ teams }) => ({
    teams: [...new Map([...teams, ...fresh.values()].map((team) => [team.id, team])).values()],
    scene: battlefield?.scene.id ?? "",
  }));
  const styles = teamStyles(snapshot).map((team) => ({ ...team, name: fresh.get(team.id)?.name ?? team.name }));
  await combat.setTerms({ teams: styles });
  const links = styles.flatMap(({ id }) => {
    const saved = fresh.get(id)?.id ?? savedIdOf(combat, id);
    return saved ? [{ id, saved }] : [];
  });
  await combat.update({ flags: { fray: { bout: true, teams: links } } });
  await remember(combat);
}
