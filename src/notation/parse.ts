import type { Action } from "../rules/model/moves.ts";
import { readMove } from "./move.ts";
import { isProblem, type Problem } from "./problem.ts";
import type { Scope } from "./scope.ts";
import { entriesIn, type Phrase, textOf } from "./tokens.ts";

/** The most characters in one declaration that a person types. */
export const LONGEST_DECLARATION = 4000;

const MARKS = new Map<string, "second" | "backup">([
  ["*", "second"],
  ["second", "second"],
  ["second:", "second"],
  ["backup", "backup"],
  ["backup:", "backup"],
]);

/** Reads typed moves, such as "attack goblin 2 with axe; *attack orc; hold". It gives the first problem, if any. */
export function parseDeclaration(
  text: string,
  scope: Scope,
  limit: number = LONGEST_DECLARATION,
): { actions: Action[] } | { problem: Problem } {
  if (text.length > limit) return { problem: { problem: "tooLong", limit } };
  const actions: Action[] = [];
  for (const entry of entriesIn(text)) {
    const mark = MARKS.get(entry[0]?.word ?? "");
    const action = mark ? extend(actions.pop(), mark, entry, scope) : begin(entry, scope);
    if (isProblem(action)) return { problem: action };
    actions.push(action);
  }
  return { actions };
}

function begin(entry: Phrase, scope: Scope): Action | Problem {
  const move = readMove(entry, scope);
  return isProblem(move) ? move : { move };
}

function extend(action: Action | undefined, mark: "second" | "backup", entry: Phrase, scope: Scope): Action | Problem {
  const typed = textOf(entry);
  if (!action) return { problem: "noActionBefore", typed };
  if (action[mark]) return { problem: mark === "second" ? "twoSeconds" : "twoBackups", typed };
  if (entry.length === 1) return { problem: "missingMove", typed };
  const move = readMove(entry.slice(1), scope);
  return isProblem(move) ? move : { ...action, [mark]: move };
}
