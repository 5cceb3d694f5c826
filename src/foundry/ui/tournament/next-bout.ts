import { t } from "../../data/words.ts";
import { combatantsOf } from "../../referee/reading.ts";
import { close, createFight, ensureFree, type Entrant, mayClose, present, putBack, rest } from "../setup/staging.ts";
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
  const twice = actors.filter((actor, at) => actors.indexOf(actor) !== at);
  const linked = twice.find(({ prototypeToken }) => prototypeToken.actorLink);
  if (linked) return t("FRAY.Tournament.twice", { name: linked.name });
  return twice[0] && !venue(saved) ? t("FRAY.Tournament.needsMap", { name: twice[0].name }) : null;
}

async function enterTeam(combat: Combat.Implementation, team: SavedTeam, entrants: readonly Entrant[]): Promise<void> {
  const own = new Set(entrants.map(({ id }) => id));
  const members = combatantsOf(combat).filter(({ tokenId, actorId }) => own.has(tokenId ?? actorId));
  await combat.rule({ kind: "enter", fighters: members.map(({ id }) => id ?? ""), entry: { team: team.name } });
  const captain = members.find(({ actorId }) => actorId === team.captain)?.id;
  if (captain) await combat.rule({ kind: "enter", fighters: [captain], entry: { captain: true } });
}

/** Closes the last bout, rests the entrants, puts them in their places and sets up a new fight. */
export async function nextBout(): Promise<void> {
  const bar = barToBout(tournament());
  if (bar) throw new Error(bar);
  const last = bouts();
  const chosen = lineupsOf(tournament()).flatMap(({ actors }) => actors);
  ensureFree(chosen, last);
  if (!(await mayClose(last))) return;
  const isDue = () => bouts().every((bout) => last.includes(bout));
  await stageAlone(isDue, () => replace(last));
}

async function replace(last: readonly Combat.Implementation[]): Promise<void> {
  for (const bout of last) {
    await recordResult(bout);
    await remember(bout);
    // The referee's tab would otherwise remember it again, after its places have been used.
    await bout.setFlag("fray", "bout", false);
    await close(bout);
  }

  const saved = tournament();
  const [scene, lineups] = [venue(saved), lineupsOf(saved)];
  await putBack(saved.starts);
  await changeTournament(() => ({ starts: [], scene: scene?.id ?? "" }));
  const sides: (readonly Entrant[])[] = scene ? await tokensFor(scene, lineups) : lineups.map(({ actors }) => actors);
  const entrants = sides.flat();
  ensureFree(entrants, []);
  await rest(entrants);
  const teams = lineups.map(({ team: { name, colour } }) => ({ id: name, name, colour }));
  const data = { scene: scene?.id, flags: { fray: { bout: true } } };
  const combat = await createFight(data, entrants, { ...saved.terms, useMap: !!scene, teams });
  for (const [at, { team }] of lineups.entries()) await enterTeam(combat, team, sides[at] ?? []);
  await present(combat, scene);
}
