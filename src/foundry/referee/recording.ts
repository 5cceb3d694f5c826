// The fight's record, from which it can be exported and played again.
import type { Logged, Recording } from "../../fight-file/recording.ts";
import type { Fighter } from "../../rules/fight.ts";
import { HOLD } from "../../rules/moves.ts";
import { fightData, type Minutes } from "../data/fight.ts";
import { readPage, readTerms } from "../data/pages.ts";
import { teamNamesIn } from "../data/teams.ts";
import { springSurprise } from "./surprise.ts";
import { now, planOf, starter, type Table, tableFrom } from "./table.ts";

/** The fight as it stood before its first step, with what the GM had ruled by then. */
export function openingOf(played: Table): Minutes {
  const table = tableFrom(played.reading);
  springSurprise(table);
  const { fight, reading } = table;
  const entrants = fight.fighters.flatMap(({ id, state }) => {
    const profile = reading.present.get(id)?.profile;
    return profile ? [starter({ profile, state })] : [];
  });
  const rulings = fight.fighters.flatMap(({ id, state: { modifiers, unableUntil } }) => [
    ...modifiers.map(
      ({ until, ...modifier }) => ({ kind: "modify", fighters: [id], ...modifier, rounds: until }) as const,
    ),
    ...(unableUntil > 0 ? [{ kind: "loseRounds", fighters: [id], rounds: unableUntil } as const] : []),
  ]);
  return {
    opening: { specs: fight.specs, map: fight.ground?.plan ?? null, entrants },
    log: [...rulings.map((ruling): Logged => ({ step: 0, round: 0, kind: "ruled", ruling })), ...played.log],
  };
}

/** Logs a declaration. Of a secret one, all but the first `revealed` actions are logged as holds, which play the same. */
export function logDeclaration(table: Table, fighters: readonly Fighter[], revealed = 0): void {
  const [first] = fighters;
  const plan = first && planOf(table, first);
  if (!plan) return;
  const actions = first.plan.map((action, slot) => ("actions" in plan || slot < revealed ? action : HOLD));
  table.log.push({ ...now(table), kind: "declared", fighters: fighters.map(({ id }) => id), actions });
}

/** Logs the secret actions that have just been taken up. */
export function logReveals(table: Table): void {
  const reveals = new Map<unknown, { fighters: Set<Fighter>; revealed: number }>();
  for (const event of table.events) {
    const fighter = (event.type === "action" || event.type === "refused") && table.fight.byId.get(event.by);
    const plan = fighter && planOf(table, fighter);
    if (!fighter || !plan || "actions" in plan) continue;
    const { fighters } = reveals.get(plan) ?? { fighters: new Set<Fighter>() };
    reveals.set(plan, { fighters: fighters.add(fighter), revealed: (table.desk.card?.pass ?? -1) + 1 });
  }
  for (const { fighters, revealed } of reveals.values())
    if (revealed > 0) logDeclaration(table, [...fighters], revealed);
}

/** The minutes of the entries from `first` on that have not been undone, newest first. */
export function* minutesFrom(combat: Combat.Implementation, first: number): Generator<Minutes> {
  const data = fightData(combat);
  for (let number = data.head; number >= first; number--) {
    const minutes = data.readMinutes(number);
    yield minutes;
    number = minutes.undoes ?? number;
  }
}

/** All that has happened in a fight and has not been rewound. Null before it starts. */
export function recordingOf(combat: Combat.Implementation): Recording | null {
  const data = fightData(combat);
  const teamNames = teamNamesIn(readTerms(data.storedPages));
  const logs: (readonly Logged[])[] = [];
  for (const { opening, log = [] } of minutesFrom(combat, 1)) {
    logs.push(log);
    const steps = readPage(data.storedPages, "state")?.steps ?? 0;
    if (opening) return { ...opening, teamNames, steps, log: withRevealsBackdated(logs.reverse().flat()) };
  }
  return null;
}

/** Moves each revealed action back to when its round's declarations were open. */
function withRevealsBackdated(log: readonly Logged[]): Logged[] {
  const openAt = new Map<number, number>();
  const dated = log.map((logged) => {
    if (logged.kind !== "declared") return logged;
    const step = openAt.get(logged.round) ?? logged.step;
    openAt.set(logged.round, step);
    return { ...logged, step };
  });
  return dated.sort((a, b) => a.step - b.step);
}
