import { type Formula, parseFormula } from "../../rules/dice/formula.ts";
import type { Answer, Question, RollQuestion } from "../../rules/dice/questions.ts";
import { seededDice } from "../../rules/dice/seeded-dice.ts";
import { answerByOrders } from "../../tactics/play/reactions.ts";
import { fail, WHOLE_FILE } from "../error.ts";
import { ANYONE, type FightFile, FREE_TOTALS, type Script, scriptKey, type Scripts } from "../fight-file.ts";

/** Hands out scripted answers: the fighter's own, then its horde's, then anyone's. */
function scriptReader<Value>(scripts: Scripts<Value>) {
  const used = new Map<Script<Value>, number>();
  return ({ by, purpose }: Question): Script<Value>["answers"][number] | undefined => {
    for (const who of [by.id, by.state.horde, ANYONE]) {
      const script = who === null ? undefined : scripts.get(scriptKey(who, purpose));
      if (!script) continue;
      const next = used.get(script) ?? 0;
      if (!script.repeats) used.set(script, next + 1);
      if (next < script.answers.length) return script.answers[next];
    }
    return undefined;
  };
}

/** Answers the rules' questions from a file's `dice` and `choices`, and then from seeded dice and standing orders. */
export function answersOf(file: FightFile, seed: number): (question: Question) => Answer {
  const nextTotal = scriptReader(file.dice);
  const nextChoice = scriptReader(file.choices);
  const seeded = seededDice(seed);
  const ranges = new Map<string, Formula | null>();

  function total(question: RollQuestion): number {
    const { by, purpose, formula } = question;
    const scripted = nextTotal(question);
    const range = ranges.get(formula) ?? parseFormula(formula);
    ranges.set(formula, range);
    if (scripted && FREE_TOTALS.includes(purpose)) {
      const { value, place } = scripted;
      // Only Foundry's wider notation can give a fraction.
      return !range || Number.isInteger(value) ? value : fail(place, "notWhole", { value });
    }
    if (!range) fail(file.places.get(by.id) ?? WHOLE_FILE, "cannotRoll", { formula, key: scriptKey(by.id, purpose) });
    if (!scripted) return seeded(formula);
    const { value, place } = scripted;
    return value >= range.min && value <= range.max
      ? value
      : fail(place, "impossibleRoll", { value, formula, by: by.id });
  }

  return (question) =>
    question.kind === "roll" ? total(question) : (nextChoice(question)?.value ?? answerByOrders(question) ?? "pass");
}
