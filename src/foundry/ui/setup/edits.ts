// What each control of the set-up window asks of the referee.
import type { Fighter } from "../../../rules/fight.ts";
import type { Preset } from "../../../rules/specs.ts";
import type { Entry } from "../../../rules/state.ts";
import type { TeamStyle } from "../../data/pages.ts";
import type { Table } from "../../referee/table.ts";
import { otherSavedNames } from "../tournament/bouts.ts";
import { freeColour, teamStyles } from "./colours.ts";
import type { Input } from "./live-window.ts";
import { checkedTeamName, newTeamName } from "./team-names.ts";
import { movingWith } from "./teams.ts";
import { withPreset, withSwitch } from "./terms.ts";

type Edit = (table: Table, input: Input) => Promise<unknown>;

function rowAt({ fight }: Table, id: string): Fighter[] {
  const fighter = fight.byId.get(id);
  return fighter ? movingWith(fight, fighter) : [];
}

const membersOf = ({ fight }: Table, team: string): Fighter[] =>
  fight.teams.find(({ id }) => id === team)?.members ?? [];

const idsOf = (fighters: readonly Fighter[]): string[] => fighters.map(({ id }) => id);

const enter = async ({ reading }: Table, fighters: readonly Fighter[], entry: Partial<Entry>): Promise<boolean> =>
  fighters.length === 0 || reading.combat.rule({ kind: "enter", fighters: idsOf(fighters), entry });

const saveTeams = ({ reading }: Table, teams: readonly TeamStyle[]): Promise<boolean> =>
  reading.combat.setTerms({ teams });

const restyle = (table: Table, id: string, changes: Partial<TeamStyle>): Promise<boolean> =>
  saveTeams(
    table,
    teamStyles(table).map((team) => (team.id === id ? { ...team, ...changes } : team)),
  );

/** Moves a fighter or horde to a team or, for a blank id, among the bystanders. */
export async function moveRow(table: Table, id: string, team: string): Promise<void> {
  const moving = rowAt(table, id).filter(({ state }) => (state.team ?? "") !== team);
  if (moving.length === 0) return;
  // Colours that nobody has chosen follow the roster, so they are fixed before it changes.
  await saveTeams(table, teamStyles(table));
  await enter(table, moving, { team: team || null, captain: false });
}

function rename(table: Table, { key, value }: Input): Promise<boolean> {
  const others = teamStyles(table).flatMap(({ id, name }) => (id === key ? [] : name));
  const saved = otherSavedNames(table.reading.combat, key);
  return restyle(table, key, { name: checkedTeamName(value, [...others, ...saved]) });
}

async function appoint(table: Table, { key }: Input): Promise<void> {
  const fighter = table.fight.byId.get(key);
  if (!fighter?.team) return;
  const former = fighter.team.members.filter(({ state }) => state.captain);
  if (await enter(table, former, { captain: false })) await enter(table, [fighter], { captain: true });
}

const surprise = async ({ reading }: Table, fighters: readonly Fighter[], surprised: boolean): Promise<boolean> =>
  fighters.length === 0 || reading.combat.note(idsOf(fighters), { surprised });

/** Adds a team with no members, and resolves to its id. */
export async function addTeam(table: Table, name?: string): Promise<string> {
  const teams = teamStyles(table);
  const id = foundry.utils.randomID();
  name ??= newTeamName(teams.map((team) => team.name));
  await saveTeams(table, [...teams, { id, name, colour: freeColour(teams) }]);
  return id;
}

/** By the `data-field` of the control. */
export const EDITS: Record<string, Edit> = {
  begin: ({ reading }) => reading.combat.startCombat(),
  preset: ({ reading, terms }, { value }) => reading.combat.setTerms(withPreset(terms, value as Preset)),
  reset: ({ reading, terms }) => reading.combat.setTerms(withPreset(terms, terms.preset)),
  switch: ({ reading, terms }, input) => reading.combat.setTerms(withSwitch(terms, input)),
  useMap: ({ reading }, { checked }) => reading.combat.setTerms({ useMap: checked }),

  addTeam: (table) => addTeam(table),
  rename,
  colour: (table, { key, value }) => restyle(table, key, { colour: value }),
  removeTeam: (table, { key }) =>
    saveTeams(
      table,
      teamStyles(table).filter(({ id }) => id !== key),
    ),
  teamSurprised: (table, { key, checked }) => surprise(table, membersOf(table, key), checked),

  team: (table, { key, value }) => moveRow(table, key, value),
  captain: appoint,
  absent: (table, { key, checked }) => enter(table, rowAt(table, key), { absent: checked }),
  surprised: (table, { key, checked }) => surprise(table, rowAt(table, key), checked),
  waive: (table, { key }) => enter(table, rowAt(table, key), { feeWaived: true }),
  charge: (table, { key }) => enter(table, rowAt(table, key), { feeWaived: false }),
  exclude: (table, { key }) => moveRow(table, key, ""),
};
