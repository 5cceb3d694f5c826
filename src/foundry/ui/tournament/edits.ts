// What each control of the tournament's window does.
import { sheetOf } from "../../referee/reading.ts";
import { t } from "../../data/words.ts";
import { freeColour, teamStyles } from "../setup/colours.ts";
import { confirm } from "../setup/confirm.ts";
import type { Input } from "../setup/live-window.ts";
import { openSetup } from "../setup/open.ts";
import { checkedTeamName, newTeamName } from "../setup/team-names.ts";
import { adopt } from "./adopt.ts";
import { bouts, clearResults, restyleTeam, savedIdOf } from "./bouts.ts";
import { nextBout } from "./next-bout.ts";
import { changeResults, changeTeam, changeTournament, tournament } from "./store.ts";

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
    const name = newTeamName(teams.map((team) => team.name));
    const style = { id: foundry.utils.randomID(), name, colour: freeColour(teams) };
    return { teams: [...teams, { ...style, members: [], tokens: [], captain: null, isEntered: true }] };
  });

/** The teams that a saved one is facing in a bout, saved or not. */
function opponentsOf(saved: string) {
  return bouts().flatMap((bout) => {
    const styles = bout.table ? teamStyles(bout.table) : [];
    const others = styles.filter(({ id }) => savedIdOf(bout, id) !== saved);
    return others.length < styles.length ? others : [];
  });
}

function rename({ key, value }: Input): Promise<void> {
  const others = [...tournament().teams.filter(({ id }) => id !== key), ...opponentsOf(key)].map(({ name }) => name);
  return restyleTeam(key, { name: checkedTeamName(value, others) });
}

/** Its results keep the last name that it had. */
async function removeTeam({ key }: Input): Promise<void> {
  const name = tournament().teams.find(({ id }) => id === key)?.name;
  if (!name || !(await confirm("FRAY.Tournament.removeTeam", t("FRAY.Tournament.removing", { name })))) return;
  await changeResults((old) =>
    old.map((result) => ({
      ...result,
      teams: result.teams.map((team) => (team.id === key ? { ...team, name } : team)),
    })),
  );
  await changeTournament(({ teams }) => ({ teams: teams.filter(({ id }) => id !== key) }));
}

/** By the `data-field` of the control. */
export const EDITS: Record<string, (input: Input) => Promise<unknown>> = {
  addTeam,
  rename,
  removeTeam,
  nextBout,
  colour: ({ key, value }) => restyleTeam(key, { colour: value }),
  adopt: async () => game.combat?.table && adopt(game.combat.table),
  setup: async () => game.combat && openSetup(game.combat),
  entered: ({ key, checked }) => changeTeam(key, () => ({ isEntered: checked })),
  addMember: async ({ key, value }) => value && addMember(key, game.actors.get(value)),
  removeMember: ({ key, value }) =>
    changeTeam(key, ({ members }) => ({ members: members.filter((_, at) => at !== members.lastIndexOf(value)) })),
  scene: ({ value }) => changeTournament(() => ({ scene: value })),
  clear: async () => (await confirm("FRAY.Tournament.clear", t("FRAY.Tournament.clearing"))) && clearResults(),
};
