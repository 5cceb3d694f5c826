// What the tracker's buttons do.
import { isAwaited } from "../../../rules/declaration.ts";
import { type Fighter, isStanding } from "../../../rules/fight.ts";
import { unitOf } from "../../../rules/roster.ts";
import { t } from "../../data/words.ts";
import { combatantOf, type Table } from "../../referee/table.ts";
import { openForecast } from "../forecast/open.ts";
import { declareAttackNearest, openPlanner, repeatLast } from "../planner/shortcuts.ts";
import { confirm } from "../setup/confirm.ts";
import { openEnding, openSetup, openTournament } from "../setup/open.ts";

interface Tracker {
  readonly viewed: Combat.Implementation | null;
}

/** The fighter whose row an element is in, or the members of the horde. */
export function fightersAt(table: Table, element: HTMLElement): Fighter[] {
  const { combatantId, hordeOf } = element.closest<HTMLElement>(".fray-row")?.dataset ?? {};
  const fighter = table.fight.byId.get(hordeOf ?? combatantId ?? "");
  if (!fighter) return [];
  return hordeOf ? [...unitOf(table.fight, fighter)] : [fighter];
}

const onFight = (run: (combat: Combat.Implementation, target: HTMLElement) => unknown) =>
  async function (this: Tracker, _event: Event, target: HTMLElement): Promise<void> {
    if (this.viewed) await run(this.viewed, target);
  };

const onTable = (run: (table: Table, target: HTMLElement) => unknown) =>
  onFight(({ table }, target) => table && run(table, target));

const onRow = (run: (table: Table, fighters: Fighter[]) => unknown) =>
  onTable((table, target) => run(table, fightersAt(table, target)));

const declaring = (run: (combat: Combat.Implementation, id: string) => unknown) =>
  onRow(({ reading }, fighters) => {
    const fighter = fighters.find(isStanding);
    return fighter && run(reading.combat, fighter.id);
  });

/** A second click on Next Round would play a round in which nobody has had time to declare, so the GM is asked. */
async function isMeant(combat: Combat.Implementation): Promise<boolean> {
  const { table } = combat;
  if (!table) return true;
  const { fight, notes } = table;
  const hasDeclared = (one: Fighter) => isStanding(one) && one.state.slots !== null && !notes.get(one.id)?.auto;
  if (fight.fighters.some(hasDeclared) || !fight.fighters.some((one) => isAwaited(fight, one))) return true;
  const isAgreed = await confirm("FRAY.Tracker.playEmpty", t("FRAY.Tracker.askEmpty", { round: fight.state.round }));
  return isAgreed && combat.table?.fight.state.steps === fight.state.steps;
}

const hordes = () => import("../hordes/make.ts");
const rulings = () => import("../rulings/run.ts");

export const ACTIONS = {
  startCombat: onFight((combat) => combat.startCombat()),
  previousRound: onFight((combat) => combat.previousRound()),
  previousTurn: onFight((combat) => combat.previousTurn()),
  nextTurn: onFight(async (combat) => (await isMeant(combat)) && combat.nextTurn()),
  nextRound: onFight(async (combat) => (await isMeant(combat)) && combat.nextRound()),
  endCombat: onFight(openEnding),
  concede: onTable(async (table, { dataset }) => (await rulings()).concede(table, dataset.team ?? "")),

  openSetup: onFight(openSetup),
  openForecast: onFight(openForecast),
  exportFile: onFight((combat) => combat.exportFile()),
  openTournament: () => void openTournament(),
  removeMisfits: onTable(async ({ reading }) => (await rulings()).remove(reading.combat, reading.misfits)),

  declare: declaring(openPlanner),
  declareAfresh: onFight((combat, { dataset }) => openPlanner(combat, dataset.id)),
  repeatLast: declaring(repeatLast),
  attackNearest: declaring(declareAttackNearest),
  allAttackNearest: onTable(async (table) => {
    const { idleCreatures } = await import("./status.ts");
    for (const { id } of idleCreatures(table)) await declareAttackNearest(table.reading.combat, id);
  }),
  moreCommands: onRow(async (table, fighters) => (await rulings()).chooseCommand(table, fighters)),

  makeHorde: onFight(async (combat) => (await hordes()).hordeFromSelection(combat)),
  acceptOffers: onTable(async (table, { dataset }) => (await hordes()).acceptOffers(table, dataset.kind === "join")),
  declineOffers: onTable(async (table, { dataset }) => {
    (await import("../hordes/offers.ts")).declineOffers(table, dataset.kind === "join");
    return ui.combat?.render();
  }),
  toggleFolded: onRow(async (table, [member]) => {
    if (member) (await import("./rows.ts")).toggleFolded(table, member);
    return ui.combat?.render();
  }),
  selectHorde: onRow((table, members) => {
    const tokens = members.filter(isStanding).flatMap(({ id }) => combatantOf(table, id)?.token?.object ?? []);
    tokens.filter(({ isOwner }) => isOwner).forEach((token, at) => token.control({ releaseOthers: at === 0 }));
  }),
};
