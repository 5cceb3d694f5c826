// Teams' colours and names.
import { HOSTILE_TEAM, type TeamStyle } from "../data/pages.ts";
import { t } from "../platform/i18n.ts";
import type { FightSnapshot } from "./snapshot.ts";

/** Okabe and Ito's colours, then three of Paul Tol's, all of which colour-blind eyes can tell apart. */
const PALETTE = "0072b2 d55e00 009e73 f0e442 cc79a7 56b4e9 e69f00 882255 dddddd 332288".split(" ");

/** The first colour from `start` on that none of these teams has. Past the palette's end, they are merely all different. */
export function freeColour(teams: readonly { readonly colour: string }[], start = 0): string {
  const colour = `#${PALETTE[start] ?? (start * 0x9e3779).toString(16).slice(-6)}`;
  return teams.some((team) => team.colour === colour) ? freeColour(teams, start + 1) : colour;
}

/** Every team with its colour: first those in the terms, which may have no members, then the rest as they joined. */
export function teamStyles({ terms, fight }: FightSnapshot): TeamStyle[] {
  const styles = [...terms.teams];
  for (const { id, name } of fight.teams) {
    if (!styles.some((style) => style.id === id))
      styles.push({ id, name, colour: freeColour(styles, id === HOSTILE_TEAM ? 1 : 0) });
  }
  return styles;
}

/** Bystanders are grey. */
export const teamColour = (snapshot: FightSnapshot, id: string | undefined): string =>
  teamStyles(snapshot).find((style) => style.id === id)?.colour ?? "#888888";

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
