// Tells where a replay has come out otherwise than the fight that was exported.
import type { Fight } from "../../rules/model/fight.ts";
import type { Summary } from "../fight-file.ts";
import { summaryOf } from "./report.ts";

interface Difference {
  /** Such as `winner` or `odo.hp`. */
  readonly figure: string;
  readonly exported: string;
  readonly replayed: string;
}

function figuresOf({ result, winner, rounds, fighters }: Summary): Map<string, string> {
  // Without a grid, a position that has been through a file may differ in its last digits.
  const place = (at: readonly number[] | null) => at?.map((length) => Math.round(length * 100) / 100).join(", ");
  const ofFighters = Object.entries(fighters).flatMap(([id, { hp, at }]) => [
    [`${id}.hp`, hp],
    [`${id}.at`, place(at)],
  ]);
  const all = [...Object.entries({ result, winner, rounds }), ...ofFighters];
  return new Map(all.map(([figure, value]) => [String(figure), String(value ?? "none")]));
}

export function differencesFrom(summary: Summary, fight: Fight): Difference[] {
  const now = figuresOf(summaryOf(fight));
  return [...figuresOf(summary)]
    .map(([figure, exported]) => ({ figure, exported, replayed: now.get(figure) ?? "none" }))
    .filter(({ exported, replayed }) => exported !== replayed);
}
