import { t } from "../../data/words.ts";

const folded = (name: string): string => name.normalize().toLowerCase();

const isAmong = (names: readonly string[], name: string): boolean => names.map(folded).includes(folded(name));

/** "Team 3", or the next such name that is free. */
export function newTeamName(taken: readonly string[], number = taken.length + 1): string {
  const name = t("FRAY.Setup.newTeam", { number });
  return isAmong(taken, name) ? newTeamName(taken, number + 1) : name;
}

/** "Foes" or, if that is taken, "Foes 2" and so on. */
export function freeTeamName(wanted: string, taken: readonly string[], number = 1): string {
  const name = number > 1 ? `${wanted} ${number}` : wanted;
  return isAmong(taken, name) ? freeTeamName(wanted, taken, number + 1) : name;
}

/** A name as typed, tidied. Throws if it is blank or another team's. */
export function checkedTeamName(typed: string, others: readonly string[]): string {
  const name = typed.trim().replaceAll(/\s+/g, " ");
  if (!name) throw new Error(t("FRAY.Setup.blankName"));
  if (isAmong(others, name)) throw new Error(t("FRAY.Setup.nameTaken", { name }));
  return name;
}
