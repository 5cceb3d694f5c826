// Rolls that would tell players of a hidden fighter, which the referee makes behind its screen.
import type { FightEvent } from "../../rules/events.ts";
import { fighterOf } from "../../rules/fight.ts";
import type { Purpose, RollQuestion } from "../../rules/questions.ts";
import { itemOf } from "../../rules/roster.ts";
import { strayCandidates } from "../../rules/stray-shot.ts";
import { attackUnderWay } from "./attack-hooks.ts";
import type { Table } from "./table.ts";

function mayStrayInSight(table: Table, { by }: RollQuestion): boolean {
  const { fight, events } = table;
  const attack = attackUnderWay(table);
  const item = attack && itemOf(by, attack.item);
  const aimedAt = (event: FightEvent) => attack?.targets.find((id) => "target" in event && event.target === id);
  const shot = events.findLast(aimedAt);
  const target = shot && aimedAt(shot);
  return !!item && !!target && strayCandidates(fight, by, item, fighterOf(fight, target)).some(({ hidden }) => !hidden);
}

/**
 * Whether only GMs may know that a roll is made. A victim's die has a face for each fighter at risk, and is kept back
 * even when none is hidden, or its absence would tell.
 */
export const isScreened = (table: Table, question: RollQuestion): boolean =>
  question.purpose === "victim" || (question.purpose === "stray" && !mayStrayInSight(table, question));

const UPSHOTS: readonly Purpose[] = ["location", "damage", "heal"];

/**
 * Whether to ask a fighter for its own dice would tell, by asking or by not, that it has struck a hidden one. So nobody
 * is asked for what a critical miss does to its random victim. Nor does a round wait for a hidden fighter's initiative.
 */
export function wouldTellToAsk({ fight, events }: Table, { by, purpose }: RollQuestion): boolean {
  if (purpose === "initiative") return by.hidden;
  const cause = events.findLast(({ type }) => type !== "roll");
  if (!UPSHOTS.includes(purpose) || !cause || !("by" in cause) || cause.by !== by.id) return false;
  if (cause.type === "strayed") return fighterOf(fight, cause.target).hidden;
  return ["criticalMiss", "mishap", "misdirected"].includes(cause.type);
}
