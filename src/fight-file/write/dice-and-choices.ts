import type { Answer, Question } from "../../rules/dice/questions.ts";
import { answerByOrders } from "../../tactics/play/reactions.ts";
import { scriptKey } from "../fight-file.ts";
import type { Logged } from "../recording.ts";
import type { Names } from "./names.ts";

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Answers a retraced fight from its log, and keeps the answers given as a file's `dice` and `choices`. */
export function answerKeeper(log: readonly Logged[], names: Names) {
  const logged = new Map<string, Answer[]>();
  for (const entry of log) {
    if (entry.kind !== "rolled" && entry.kind !== "chose") continue;
    const answer = entry.kind === "rolled" ? entry.rolled : entry.option;
    append(logged, `${entry.step} ${scriptKey(entry.by, entry.purpose)}`, answer);
  }
  const dice = new Map<string, Answer[]>();
  const choices = new Map<string, Answer[]>();
  const beyondOrders = new Set<string>();

  return {
    answer(question: Question, step: number): Answer {
      const { by, purpose } = question;
      const given = logged.get(`${step} ${scriptKey(by.id, purpose)}`)?.shift();
      const key = scriptKey(names.fighter(by.id), purpose);
      if (question.kind === "roll") {
        if (given === undefined) throw new Error(`The recording has no ${purpose} roll by ${by.name} in step ${step}.`);
        append(dice, key, given);
        return given;
      }
      const ordered = answerByOrders(question) ?? "pass";
      if (purpose === "ruling") return ordered;
      // `diveFor` goes by names, which a file cannot always keep.
      const isByName = purpose === "dive" && by.orders.diveFor.length > 0;
      // With no map, Fray 0.1.0 offered no dives, and so recorded none.
      const chosen = given ?? (purpose === "dive" ? "pass" : ordered);
      if (isByName || chosen !== ordered) beyondOrders.add(key);
      append(choices, key, chosen);
      return chosen;
    },
    dice: () => dice,
    choices: () => new Map([...choices].filter(([key]) => beyondOrders.has(key))),
  };
}
