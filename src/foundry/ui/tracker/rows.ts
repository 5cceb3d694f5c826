// The tracker's rows: one for each fighter or horde that this user knows of.
import { actionsLeft } from "../../../rules/actions.ts";
import { isAwaited } from "../../../rules/declaration.ts";
import { type Fighter, fighterOf, isStanding } from "../../../rules/fight.ts";
import { canAct, unitOf } from "../../../rules/roster.ts";
import { t } from "../../data/words.ts";
import { barToDeclaring } from "../../referee/declare.ts";
import { knowsOf } from "../../referee/rights.ts";
import { combatantOf, type Table } from "../../referee/table.ts";
import { committedIn, declarationsIn, turnShownIn } from "../../referee/view.ts";
import { canRepeat } from "../planner/shortcuts.ts";
import { teamColour } from "../setup/colours.ts";
import { audienceMarks, marksOf, sharedMarks, waitingMarks } from "./marks.ts";
import { declarationOf, pipsOf } from "./slots.ts";

const unfolded = new Set<string>();
const foldKey = ({ reading }: Table, { state }: Fighter) => `${reading.combat.id} ${state.horde}`;

/** Unfolds a member's horde, or folds it again. */
export function toggleFolded(table: Table, member: Fighter): void {
  if (!unfolded.delete(foldKey(table, member))) unfolded.add(foldKey(table, member));
}

/** Of those who have been taken out, only the ones who left a fight on their feet keep a row. */
const isListed = (table: Table, fighter: Fighter): boolean =>
  knowsOf(table, game.user, fighter) &&
  (!!combatantOf(table, fighter.id) || (fighter.state.left === "fled" && table.fight.state.phase !== "setup"));

export const hordeOf = ({ fight }: Table, { state }: Fighter): string | null =>
  fight.specs.hordes ? state.horde : null;

/** The first of these fighters from each horde, and all who are in none. */
export function oneOfEachUnit(table: Table, fighters: readonly Fighter[]): Fighter[] {
  const seen = new Set<string | Fighter>();
  return fighters.filter((fighter) => seen.size < seen.add(hordeOf(table, fighter) ?? fighter).size);
}

/** This round's order, and then whoever has no part in it. */
export function listed(table: Table): Fighter[] {
  const { fight } = table;
  const inOrder = new Set([...fight.state.order.map((id) => fighterOf(fight, id)), ...fight.fighters]);
  return [...inOrder].filter((fighter) => isListed(table, fighter));
}

function hitPoints(table: Table, fighters: readonly Fighter[]) {
  const isShown = ({ id }: Fighter) => combatantOf(table, id)?.actor?.testUserPermission(game.user, "OBSERVER");
  if (fighters.length === 0 || !fighters.every(isShown)) return null;
  const value = fighters.reduce((sum, { hp }) => sum + Math.max(hp, 0), 0);
  const max = fighters.reduce((sum, { maxHp }) => sum + maxHp, 0);
  return { value, max, percent: Math.min(100, Math.round((100 * value) / (max || 1))) };
}

function buttonsOf(table: Table, fighter: Fighter) {
  if (!canAct(table.fight, fighter) || barToDeclaring(table, game.user, fighter)) return null;
  return { hasDeclared: fighter.state.slots !== null, canRepeat: canRepeat(table, fighter) };
}

export function rowsOf(table: Table) {
  const { fight } = table;
  const planOf = declarationsIn(table);
  const committed = committedIn(table);
  const next = turnShownIn(table)?.fighter;

  /** What a fighter's row and a horde's have in common. `lead` stands for them all. */
  const common = (lead: Fighter, fighters: readonly Fighter[]) => ({
    img: combatantOf(table, lead.id)?.img ?? CONST.DEFAULT_TOKEN,
    colour: lead.team && teamColour(table, lead.team.id),
    hp: hitPoints(table, fighters),
    pips: pipsOf(table, lead, fighters),
    isActive: !!next && fighters.includes(next),
    isOut: !isStanding(lead),
    isHidden: fighters.every(({ hidden }) => hidden),
  });

  /** What a horde's members leave to its row. */
  const asUnit = (lead: Fighter, fighters: readonly Fighter[]) => ({
    team: lead.team?.name ?? t("FRAY.Tracker.bystander"),
    initiative: fight.state.outcome ? null : lead.state.initiative,
    isAwaited: fighters.some((fighter) => isAwaited(fight, fighter)),
    declaration: declarationOf(table, lead, fighters, planOf(lead), committed.has(lead)),
    buttons: buttonsOf(table, lead),
  });

  const fighterRow = (fighter: Fighter) => {
    const combatant = combatantOf(table, fighter.id);
    return {
      ...common(fighter, [fighter]),
      key: fighter.id,
      name: fighter.name,
      marks: [...marksOf(table, fighter), ...waitingMarks(table, fighter, planOf(fighter))],
      core: combatant && { id: fighter.id, hidden: combatant.hidden, isDefeated: combatant.isDefeated },
    };
  };

  const hordeRow = (name: string, first: Fighter) => {
    const members = unitOf(fight, first).filter((member) => isListed(table, member));
    const standing = members.filter(isStanding);
    const able = standing.filter((member) => canAct(fight, member));
    const lead = able.toSorted((a, b) => actionsLeft(b) - actionsLeft(a))[0] ?? standing[0] ?? first;
    const key = members[0]?.id;
    return {
      ...common(
        lead,
        members.filter(({ id }) => combatantOf(table, id)),
      ),
      ...asUnit(lead, members),
      key: `horde-${key}`,
      name,
      marks: [...sharedMarks(table, standing.length > 0 ? standing : members), ...audienceMarks(table, lead)],
      horde: { of: key, standing: standing.length, total: members.length },
      members: unfolded.has(foldKey(table, first)) ? members.map(fighterRow) : null,
    };
  };

  return oneOfEachUnit(table, listed(table)).map((fighter) => {
    const horde = hordeOf(table, fighter);
    if (horde !== null) return hordeRow(horde, fighter);
    const row = fighterRow(fighter);
    return { ...row, ...asUnit(fighter, [fighter]), marks: [...row.marks, ...audienceMarks(table, fighter)] };
  });
}
