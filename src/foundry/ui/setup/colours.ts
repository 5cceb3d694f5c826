import type { TeamStyle } from "../../data/pages.ts";
import { HOSTILE_TEAM } from "../../data/teams.ts";
import type { Table } from "../../referee/table.ts";

/** Okabe and Ito's colours, then three of Paul Tol's, all of which colour-blind eyes can tell apart. */
const PALETTE = "0072b2 d55e00 009e73 f0e442 cc79a7 56b4e9 e69f00 882255 dddddd 332288".split(" ");

/** The first colour from `start` on that none of these teams has. Past the palette's end, they are merely all different. */
export function freeColour(teams: readonly { readonly colour: string }[], start = 0): string {
  const colour = `#${PALETTE[start] ?? (start * 0x9e3779).toString(16).slice(-6)}`;
  return teams.some((team) => team.colour === colour) ? freeColour(teams, start + 1) : colour;
}

/** Every team with its colour: first those in the terms, which may have no members, then the rest as they joined. */
export function teamStyles({ terms, fight }: Table): TeamStyle[] {
  const styles = [...terms.teams];
  for (const { id, name } of fight.teams) {
    if (!styles.some((style) => style.id === id))
      styles.push({ id, name, colour: freeColour(styles, id === HOSTILE_TEAM ? 1 : 0) });
  }
  return styles;
}

/** Bystanders are grey. */
export const teamColour = (table: Table, id: string | undefined): string =>
  teamStyles(table).find((style) => style.id === id)?.colour ?? "#888888";
