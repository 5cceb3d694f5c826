// The GM's rulings, and a captain's concession.
import type { Fight } from "../../rules/fight.ts";
import { applyRuling, type Ruling } from "../../rules/rulings.ts";
import { formulaProblem } from "../data/entry.ts";
import { teamCalled } from "../data/teams.ts";
import { ask, newAsking } from "./asking.ts";
import { newCard } from "./cards.ts";
import { commit } from "./commit.ts";
import { assignCard } from "./play.ts";
import { Rejection, rejection } from "./rejection.ts";
import { leads } from "./rights.ts";
import { isUnread, now, type Table } from "./table.ts";

/** A macro may give a team by its name. One that no team has begins a new team. */
function withTeamId({ fight, terms }: Table, ruling: Ruling): Ruling {
  const teams = [...fight.teams, ...terms.teams];
  const idOf = (given: string) => (teams.find(({ id }) => id === given) ?? teamCalled(teams, given))?.id ?? given;
  if ("team" in ruling) return { ...ruling, team: idOf(ruling.team) };
  if (ruling.kind !== "enter" || !ruling.entry.team) return ruling;
  return { ...ruling, entry: { ...ruling.entry, team: idOf(ruling.entry.team) } };
}

function ensureAllowed(table: Table, user: User.Implementation, ruling: Ruling): void {
  const { teams, byId } = table.fight;
  const conceding = ruling.kind === "concede" ? teams.find(({ id }) => id === ruling.team) : undefined;
  if (!leads(table, user, conceding ?? null)) throw rejection(ruling.kind === "concede" ? "notCaptain" : "gmOnly");
  if (!("fighters" in ruling)) return;
  const fighters = ruling.fighters.map((id) => byId.get(id));
  if (fighters.includes(undefined)) throw rejection("unknownFighter");
  const problem = "formula" in ruling && formulaProblem(ruling.formula);
  if (problem) throw new Rejection(problem);
  const isBusy = table.desk.until !== null || fighters.some((fighter) => fighter && isUnread(fighter));
  if (ruling.kind === "allow" && isBusy) throw rejection("notNow");
}

function ensureHordesWhole({ hordes }: Fight): void {
  for (const [name, members] of hordes) {
    if (new Set(members.map(({ team }) => team)).size > 1) throw rejection("splitHorde", { name });
  }
}

export async function takeRuling(table: Table, user: User.Implementation, intent: string | null, asked: Ruling) {
  const ruling = withTeamId(table, asked);
  ensureAllowed(table, user, ruling);
  const { fight, desk } = table;
  table.log.push({ ...now(table), kind: "ruled", ruling });
  const asking = newAsking({}, false);
  const progress = await ask(table, asking, applyRuling(fight, ruling));
  if (!("result" in progress) || !progress.result) throw rejection("notNow");
  if (ruling.kind === "enter") ensureHordesWhole(fight);
  if (ruling.kind !== "allow") return commit(table, { intent, kind: "ruling", asking });

  // An overruled action is now the deed, and is played like any other turn.
  desk.until = "turn";
  desk.card = newCard(table, "turn");
  assignCard(fight, desk.card);
  return commit(table, { intent, play: { unsettled: [], isCardDone: false, isCardKeptBack: true } });
}
