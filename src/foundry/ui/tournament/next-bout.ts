import { grouped } from "../../data/grouped.ts";
import { t } from "../../data/words.ts";
import { needsToken } from "../../referee/reading.ts";
import {
  close,
  createFight,
  enlist,
  ensureFree,
  type Entrant,
  mayClose,
  present,
  putBack,
  removeGuests,
  rest,
} from "../setup/staging.ts";
import { bouts, recordResult, remember } from "./bouts.ts";
import { stageAlone } from "./claim.ts";
import { changeTournament, type SavedTeam, type Tournament, tournament, venue } from "./store.ts";
import { type Lineup, tokensFor } from "./tokens.ts";

export const actorsOf = ({ members }: SavedTeam): Actor.Implementation[] =>
  members.flatMap((id) => game.actors.get(id) ?? []);

const lineupsOf = ({ teams }: Tournament): Lineup[] =>
  teams.map((team) => ({ team, actors: actorsOf(team) })).filter(({ team, actors }) => team.isEntered && actors.length);

/** Why the chosen teams cannot meet, if they cannot. */
export function barToBout(saved: Tournament): string | null {
  const lineups = lineupsOf(saved);
  if (lineups.length < 2) return t("FRAY.Tournament.tooFew");
  const actors = lineups.flatMap((lineup) => lineup.actors);
  const twice = actors.find((actor, at) => actor.prototypeToken.actorLink && actors.indexOf(actor) !== at);
  return twice ? t("FRAY.Tournament.twice", { name: twice.name }) : null;
}

/** Throws if the chosen teams cannot meet once these bouts are closed. */
function ensureReady(last: readonly Combat.Implementation[]): void {
  const bar = barToBout(tournament());
  if (bar) throw new Error(bar);
  ensureFree(
    lineupsOf(tournament()).flatMap(({ actors }) => actors),
    last,
  );
}

const hordeOf = ({ token, actor }: Combatant.Implementation): string =>
  (token ?? actor?.prototypeToken)?.flags.fray?.horde ?? "";

/** Only the fight is told of the team, and not the tokens. A horde that another team has already gets a name of its own. */
async function enterTeam(combat: Combat.Implementation, team: SavedTeam, members: readonly Combatant.Implementation[]) {
  const rivals = combat.combatants.filter((combatant) => !members.includes(combatant)).map(hordeOf);
  for (const group of grouped(members, hordeOf)) {
    const own = hordeOf(group[0]);
    const horde = own && rivals.includes(own) ? t("FRAY.Horde.ofTeam", { horde: own, team: team.name }) : own;
    const fighters = group.map(({ id }) => id ?? "");
    await combat.rule({ kind: "enter", fighters, entry: { team: team.id, horde: horde || null } });
  }
  const captain = members.find(({ actorId }) => actorId === team.captain)?.id;
  if (captain) await combat.rule({ kind: "enter", fighters: [captain], entry: { captain: true } });
}

/** Closes the last bout, puts the entrants in their places, sets up a new fight and rests them. */
export async function nextBout(): Promise<void> {
  const last = bouts();
  ensureReady(last);
  if (!(await mayClose(last))) return;
  // The world may have changed while the GM was being asked.
  ensureReady(last);
  const isDue = () => bouts().every((bout) => last.includes(bout));
  await stageAlone(isDue, async () => {
    for (const bout of last) if (bouts().includes(bout)) await closeBout(bout);
    await openBout();
  });
}

async function closeBout(bout: Combat.Implementation): Promise<void> {
  await recordResult(bout);
  await remember(bout);
  // The referee's tab would otherwise remember it again, after its places have been used.
  await bout.setFlag("fray", "remembered", true);
  await close(bout);
}

async function openBout(): Promise<void> {
  const saved = tournament();
  const [scene, lineups] = [venue(saved), lineupsOf(saved)];
  await putBack(saved.starts);
  await changeTournament(() => ({ starts: [], scene: scene?.id ?? "" }));
  const sides: (readonly Entrant[])[] = scene ? await tokensFor(scene, lineups) : lineups.map(({ actors }) => actors);
  ensureFree(sides.flat(), []);
  const teams = lineups.map(({ team: { id, name, colour } }) => ({ id, name, colour }));
  const flags = { fray: { bout: true, teams: teams.map(({ id }) => ({ id, saved: id })) } };
  const combat = await createFight({ scene: scene?.id, flags }, { ...saved.terms, useMap: !!scene, teams });
  for (const [at, { team }] of lineups.entries()) await enterTeam(combat, team, await enlist(combat, sides[at] ?? []));
  // By now the referee has given a token to each creature that had none.
  await rest(combat.combatants.filter((combatant) => !needsToken(combatant)));
  await removeGuests(game.scenes.contents);
  await present(combat, scene);
}
