// Tells where a replay has come out otherwise than the fight that was exported.
import { caseless } from "../../notation/spelling.ts";
import type { Fight } from "../../rules/model/fight.ts";
import type { Exported, Summary } from "../fight-file.ts";
import { summaryOf } from "./report.ts";

interface Difference {
  /** Such as `winner` or `odo.hp`. */
  readonly figure: string;
  readonly exported: string;
  readonly replayed: string;
}

/** Each figure that a summary gives, as text. */
function figuresOf({ fighters = {}, ...ending }: Summary): [figure: string, value: string][] {
  // Without a grid, a position that has been through a file may differ in its last digits.
  const textOf = (value: string | number | readonly number[] | null) =>
    typeof value === "object" && value
      ? value.map((length) => Math.round(length * 100) / 100).join(", ")
      : String(value ?? "none");
  const ofFighters = Object.entries(fighters).flatMap(([id, figures]) =>
    Object.entries(figures).map(([key, value]) => [`${id}.${key}`, value] as const),
  );
  return [...Object.entries(ending), ...ofFighters].map(([figure, value]) => [figure, textOf(value)]);
}

/** Only the figures that the file gives are compared, and capitals do not count. */
export function differencesFrom({ version: _version, ...summary }: Exported, fight: Fight): Difference[] {
  const now = new Map(figuresOf(summaryOf(fight)).map(([figure, value]) => [caseless(figure), value]));
  return figuresOf(summary)
    .map(([figure, exported]) => ({ figure, exported, replayed: now.get(caseless(figure)) ?? "none" }))
    .filter(({ exported, replayed }) => caseless(exported) !== caseless(replayed));
}
