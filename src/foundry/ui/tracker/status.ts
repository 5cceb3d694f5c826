// What the tracker says above its rows, and the controls that it gives this user below them.
import { isAwaited } from "../../../rules/declaration.ts";
import { isUnderWay } from "../../../rules/ending.ts";
import { type Fighter, teamName } from "../../../rules/fight.ts";
import { fightData } from "../../data/fight.ts";
import { shortList, t } from "../../data/words.ts";
import { barToStarting, mayPlayOn } from "../../referee/handle.ts";
import { rewindPoints } from "../../referee/rewind.ts";
import { leads, promptsKnownTo } from "../../referee/rights.ts";
import { combatantOf, type Table } from "../../referee/table.ts";
import { nextTurnIn } from "../../referee/turns.ts";
import { describeUnread, isLockedOut, unreadIn } from "../../referee/unread.ts";
import { turnShownIn } from "../../referee/view.ts";
import { offersIn } from "../hordes/offers.ts";
import { promptsContext } from "../prompts/context.ts";
import { hordeOf, listed, oneOfEachUnit } from "./rows.ts";

const unitName = (table: Table, fighter: Fighter): string => hordeOf(table, fighter) ?? fighter.name;

const unitNames = (table: Table, fighters: readonly Fighter[]): string =>
  shortList(oneOfEachUnit(table, fighters).map((fighter) => unitName(table, fighter)));

const isAsking = (table: Table): boolean => promptsKnownTo(table, game.user).length > 0;

const awaited = (table: Table): Fighter[] => listed(table).filter((fighter) => isAwaited(table.fight, fighter));

/** Those of the GM's own creatures, one from each horde, that have yet to declare. */
export function idleCreatures(table: Table): Fighter[] {
  const isGMs = ({ id }: Fighter) => {
    const actor = combatantOf(table, id)?.actor;
    return String(actor?.type) === "creature" && !actor?.hasPlayerOwner;
  };
  return oneOfEachUnit(table, awaited(table).filter(isGMs));
}

/** One sentence on what the fight is waiting for, or how it ended. Open prompts speak for themselves. */
function situation(table: Table): string | null {
  const { fight } = table;
  const { phase, outcome } = fight.state;
  if (outcome) return t(`FRAY.Tracker.Outcome.${outcome.result}`, { team: teamName(fight, outcome.winner ?? "") });

  if (isAsking(table)) return null;
  if (phase === "setup") return t(game.user.isGM ? "FRAY.Tracker.beforeStart" : "FRAY.Tracker.waitingForGM");
  const names = unitNames(table, awaited(table));
  if (names) return t("FRAY.Tracker.waitingForDeclarations", { names });
  if (phase === "declare") return t(game.user.isGM ? "FRAY.Tracker.allDeclared" : "FRAY.Tracker.waitingForGM");
  const next = turnShownIn(table)?.fighter;
  if (next) return t("FRAY.Tracker.upNext", { name: unitName(table, next) });
  return t(game.user.isGM ? "FRAY.Tracker.roundDone" : "FRAY.Tracker.waitingForGM");
}

function offerOf(table: Table, kind: "group" | "join") {
  const offers = offersIn(table, kind === "join");
  if (offers.length === 0) return [];
  const names = shortList(offers.map(({ name, ids }) => t("FRAY.Horde.count", { name, count: ids.length })));
  return [{ kind, text: t(`FRAY.Horde.Offer.${kind}`, { names }), accept: t(`FRAY.Horde.Accept.${kind}`) }];
}

/** The secrets that this GM's browser cannot open, each with the fighter to declare afresh for. */
function lockedSecrets(table: Table) {
  const locked = unreadIn(table).filter((fighter) => isLockedOut(table, fighter));
  return oneOfEachUnit(table, locked).map((fighter) => ({ id: fighter.id, text: describeUnread(table, fighter) }));
}

export function statusOf(combat: Combat.Implementation) {
  const { table } = combat;
  if (!table) return { warnings: [t("FRAY.Rejected.newer")] };
  const { phase, outcome } = table.fight.state;
  const turn = turnShownIn(table);
  const { isGM } = game.user;
  const misfits = isGM ? table.reading.misfits.map(({ name }) => name ?? "") : [];
  const bar = isGM && phase === "setup" && misfits.length === 0 ? barToStarting(table) : null;
  return {
    phase: t(`FRAY.Phase.${phase}`),
    pass: phase === "act" && !!turn && turn.pass + 1,
    situation: (phase !== "setup" || (!bar && misfits.length === 0)) && situation(table),
    warnings: [
      bar?.message,
      fightData(combat).isAside && t("FRAY.Tracker.aside"),
      !game.users.activeGM && phase !== "over" && t("FRAY.Tracker.noGM"),
    ].filter(Boolean),
    misfits: shortList(misfits),
    offers: isGM && !outcome ? [...offerOf(table, "group"), ...offerOf(table, "join")] : [],
    lockedSecrets: isGM ? lockedSecrets(table) : [],
    prompts: isAsking(table) && promptsContext(table),
  };
}

function gmControls(table: Table) {
  const { state } = table.fight;
  const stragglers = unitNames(table, awaited(table));
  const main = stragglers ? "close" : state.phase === "reward" ? "pay" : "nextTurn";
  return {
    isSetup: state.phase === "setup",
    isOver: state.phase === "over",
    isUnderWay: isUnderWay(state),
    canRewind: rewindPoints(table.reading.combat).length > 0,
    hasIdleCreatures: idleCreatures(table).length > 0,
    main: t(`FRAY.Tracker.Main.${main}`),
    stragglers,
  };
}

function playerControls(table: Table) {
  const { fight } = table;
  const next = !isAsking(table) && mayPlayOn(table, game.user, "turn") ? nextTurnIn(fight)?.fighter : null;
  const led = isUnderWay(fight.state) ? fight.teams.filter((team) => leads(table, game.user, team)) : [];
  return { next: next && unitName(table, next), led: led.map(({ id, name }) => ({ id, name })) };
}

export const controlsOf = ({ table }: Combat.Implementation) =>
  table && (game.user.isGM ? { gm: gmControls(table) } : playerControls(table));
