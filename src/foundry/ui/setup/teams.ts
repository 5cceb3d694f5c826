// The teams as the set-up window shows them.
import { unableToPay } from "../../../rules/fees.ts";
import { type Fight, type Fighter, isStanding } from "../../../rules/fight.ts";
import { captainOf } from "../../../rules/roster.ts";
import type { TeamStyle } from "../../data/pages.ts";
import { t } from "../../data/words.ts";
import { knowsOf } from "../../referee/rights.ts";
import { isSurprised } from "../../referee/surprise.ts";
import { combatantOf, type Table } from "../../referee/table.ts";
import { teamStyles } from "./colours.ts";

/** Those who change teams with a fighter. A horde stays whole even while hordes are switched off. */
export const movingWith = ({ hordes }: Fight, fighter: Fighter): Fighter[] =>
  hordes.get(fighter.state.horde ?? "") ?? [fighter];

/** One row for each fighter or horde, led by its first member. */
function rowsOf(fighters: readonly Fighter[]): [Fighter, ...Fighter[]][] {
  const rows = new Map<string | Fighter, [Fighter, ...Fighter[]]>();
  for (const fighter of fighters) {
    const key = fighter.state.horde ?? fighter;
    if (rows.has(key)) rows.get(key)?.push(fighter);
    else rows.set(key, [fighter]);
  }
  return [...rows.values()];
}

export function teamsView(table: Table) {
  const { fight } = table;
  const { isGM } = game.user;
  const isSetup = fight.state.phase === "setup";
  const known = fight.fighters.filter((fighter) => fighter.state.left === null && knowsOf(table, game.user, fighter));
  const poor = new Set(isGM && isSetup ? unableToPay(fight) : []);
  const areSurprised = (some: readonly Fighter[]) => isGM && some.every((fighter) => isSurprised(table, fighter));

  const side = (team?: TeamStyle) => {
    const members = known.filter(({ state }) => state.team === (team?.id ?? null));
    const captain = team && captainOf({ standing: members.filter(isStanding) });
    const rows = rowsOf(members).map((row) => {
      const [{ id, state, name: own }] = row;
      const short = row.find((fighter) => poor.has(fighter));
      return {
        id,
        name: state.horde ?? own,
        img: combatantOf(table, id)?.img,
        size: state.horde === null ? null : row.length,
        isHidden: isGM && row.every(({ hidden }) => hidden),
        isCaptain: row.some((fighter) => fighter === captain),
        isAbsent: state.absent,
        isSurprised: areSurprised(row),
        isWaived: isGM && isSetup && fight.specs.fee > 0 && row.some((fighter) => fighter.state.feeWaived),
        debt: short && t("FRAY.Setup.cannotPay", { purse: short.purse ?? 0, fee: fight.specs.fee }),
      };
    });
    const title = team?.name ?? t("FRAY.Setup.bystanders");
    return { key: team?.id ?? "", title, colour: team?.colour, rows, isSurprised: areSurprised(members) };
  };

  const sides = [...teamStyles(table).map(side), side()];
  return sides.filter(({ rows }) => isGM || rows.length > 0);
}
