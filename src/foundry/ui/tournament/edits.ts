// What each control of the tournament's window does.
import { sheetOf } from "../../referee/reading.ts";
import { t } from "../../data/words.ts";
import { freeColour, teamStyles } from "../setup/colours.ts";
import { confirm } from "../setup/confirm.ts";
import type { Input } from "../setup/live-window.ts";
import { openSetup } from "../setup/open.ts";
import { checkedTeamName, newTeamName } from "../setup/team-names.ts";
import { adopt, bouts, clearResults } from "./bouts.ts";
import { nextBout } from "./next-bout.ts";
import { changeTeam, changeTournament, teamCalled, tournament } from "./store.ts";

/** An actor with a linked token is one fighter, so it joins a team only once. */
export async function addMember(team: string, actor: Actor.Implementation | undefined): Promise<void> {
  if (!actor?.id || actor.pack || !sheetOf(actor)) throw new Error(t("FRAY.Tournament.notAFighter"));
  const { id, prototypeToken } = actor;
  await changeTeam(team, ({ members }) =>
    prototypeToken.actorLink && members.includes(id) ? {} : { members: [...members, id] },
  );
}

const addTeam = () =>
  changeTournament(({ teams }) => {
    const name = newTeamName(
      teams.flatMap((team) => [team.name, ...team.formerNames]),
      teams.length + 1,
    );
    const colour = freeColour(teams);
    return { teams: [...teams, { name, colour, formerNames: [], members: [], captain: null, isEntered: true }] };
  });

function rename({ key, value }: Input): Promise<void> {
  const others = tournament().teams.flatMap(({ name }) => (name === key ? [] : name));
  const name = checkedTeamName(value, others);
  return changeTeam(key, ({ formerNames }) => ({ name, formerNames: [...new Set(formerNames).add(key)] }));
}

/** The tokens of a bout that is on the table change colour at once. */
async function recolour({ key, value }: Input): Promise<void> {
  await changeTeam(key, () => ({ colour: value }));
  const { teams } = tournament();
  for (const bout of bouts()) {
    if (!bout.table) continue;
    const styles = teamStyles(bout.table).map((team) =>
      teamCalled(teams, team.id)?.name === key ? { ...team, colour: value } : team,
    );
    await bout.setTerms({ teams: styles });
  }
}

async function removeTeam({ key }: Input): Promise<void> {
  if (!(await confirm("FRAY.Tournament.removeTeam", t("FRAY.Tournament.removing", { name: key })))) return;
  await changeTournament(({ teams }) => ({ teams: teams.filter(({ name }) => name !== key) }));
}

/** By the `data-field` of the control. */
export const EDITS: Record<string, (input: Input) => Promise<unknown>> = {
  addTeam,
  rename,
  removeTeam,
  nextBout,
  colour: recolour,
  adopt: async () => game.combat?.table && adopt(game.combat.table),
  setup: async () => game.combat && openSetup(game.combat),
  entered: ({ key, checked }) => changeTeam(key, () => ({ isEntered: checked })),
  addMember: async ({ key, value }) => value && addMember(key, game.actors.get(value)),
  removeMember: ({ key, value }) =>
    changeTeam(key, ({ members }) => ({ members: members.filter((_, at) => at !== members.lastIndexOf(value)) })),
  scene: ({ value }) => changeTournament(() => ({ scene: value })),
  clear: async () => (await confirm("FRAY.Tournament.clear", t("FRAY.Tournament.clearing"))) && clearResults(),
};
