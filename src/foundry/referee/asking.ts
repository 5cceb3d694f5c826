// Answers the rules' questions: with Foundry's dice, with standing orders, or with what a person has said.
import type { Logged } from "../../fight-file/recording.ts";
import type { FightEvent } from "../../rules/events.ts";
import type { Fighter } from "../../rules/fight.ts";
import type { Question, RollQuestion, Rule } from "../../rules/questions.ts";
import { answerByOrders } from "../../tactics/orders.ts";
import type { Answered, Prompt } from "../data/desk.ts";
import { notify } from "../data/words.ts";
import { describeUnusable, facesOf, rollFormula, usable } from "./dice.ts";
import { rejection } from "./rejection.ts";
import { isScreened, wouldTellToAsk } from "./screen.ts";
import { combatantOf, now, type Table } from "./table.ts";

/** The answers behind one journal entry. */
export interface Asking {
  readonly answers: Record<string, Answered>;
  /** Whether a roll may be left to someone's own dice. */
  readonly mayWait: boolean;
  /** The rolls that no card has yet. */
  readonly fresh: Map<string, Roll>;
  /** The question behind each roll event. */
  readonly questions: Map<FightEvent, string>;
  /** The questions whose rolls only GMs may know of. */
  readonly screened: Set<string>;
}

export const newAsking = (answers: Asking["answers"], mayWait: boolean): Asking => ({
  answers: { ...answers },
  mayWait,
  fresh: new Map(),
  questions: new Map(),
  screened: new Set(),
});

type Progress<Result> = { readonly result: Result } | { readonly prompts: readonly Prompt[] };

function rollsOwnDice(table: Table, fighter: Fighter): boolean {
  const rollers = game.settings.get("fray", "physicalDice");
  return rollers === "everyone" || (rollers === "players" && !!combatantOf(table, fighter.id)?.hasPlayerOwner);
}

/**
 * A roll that gives no number is left open, which keeps the rolls and choices before it. Correcting the sheet plays the
 * step again. A ruling cannot wait, and is turned down.
 */
function leaveOpen({ desk }: Table, asking: Asking, question: RollQuestion, id: string): null {
  const { by, formula } = question;
  if (!asking.mayWait) throw rejection("noNumber", { name: by.name, formula });
  const isKnown = desk.prompts.some((open) => open.id === id && open.kind === "roll" && open.formula === formula);
  if (!isKnown) notify("warn", describeUnusable(by, question));
  return null;
}

async function findAnswer(table: Table, asking: Asking, question: Question, id: string): Promise<Answered | null> {
  if (question.kind === "choice") {
    const answer = answerByOrders(question);
    if (answer || !table.notes.get(question.by.id)?.auto || question.purpose === "ruling") return answer && { answer };
    return { answer: (await import("../../tactics/choices.ts")).answerByTactics(question) };
  }
  const mayAsk = asking.mayWait && !asking.screened.has(id);
  if (mayAsk && rollsOwnDice(table, question.by) && !wouldTellToAsk(table, question)) return null;
  const roll = await usable(() => rollFormula(question.formula, combatantOf(table, question.by.id)?.actor ?? null, id));
  if (!roll) return leaveOpen(table, asking, question, id);
  asking.fresh.set(id, roll);
  return { answer: Math.floor(roll.total ?? 0), dice: facesOf(roll) };
}

function promptFor(question: Question, id: string): Prompt {
  if (question.kind === "roll") return { ...question, id, by: question.by.id };
  const { kind, by, purpose, offers, victim } = question;
  return { id, kind, by: by.id, purpose, offers, victim: victim.id };
}

/** Runs a rule as far as it goes without a person. Its answers are logged only if it finishes. */
export async function ask<Result>(table: Table, asking: Asking, rule: Rule<Result>): Promise<Progress<Result>> {
  const moment = now(table);
  const counts = new Map<string, number>();
  const topicOf = (question: Question) =>
    [moment.step, question.by.id, question.purpose, question.kind === "choice" ? question.victim.id : ""].join(":");
  const idOf = (question: Question) => `${topicOf(question)}:${counts.get(topicOf(question)) ?? 0}`;
  const log: Logged[] = [];

  let next = rule.next();
  while (!next.done) {
    const question = next.value;
    const id = idOf(question);
    if (question.kind === "roll" && isScreened(table, question)) asking.screened.add(id);
    const answered = asking.answers[id] ?? (await findAnswer(table, asking, question, id));
    if (!answered) {
      const later = question.kind === "choice" ? question.later.filter((one) => !answerByOrders(one)) : [];
      const open = [question, ...later].filter((one) => !asking.answers[idOf(one)]);
      return { prompts: open.map((one) => promptFor(one, idOf(one))) };
    }
    asking.answers[id] = answered;
    counts.set(topicOf(question), (counts.get(topicOf(question)) ?? 0) + 1);
    log.push(logged(moment, question, answered));

    const recorded = table.events.length;
    next = rule.next(answered.answer);
    const event = table.events[recorded];
    if (question.kind === "roll" && event) asking.questions.set(event, id);
  }
  table.log.push(...log);
  return { result: next.value };
}

function logged(moment: ReturnType<typeof now>, question: Question, { answer }: Answered): Logged {
  const by = question.by.id;
  if (question.kind === "roll")
    return { ...moment, kind: "rolled", by, purpose: question.purpose, rolled: Number(answer) };
  return {
    ...moment,
    kind: "chose",
    by,
    purpose: question.purpose,
    option: typeof answer === "string" ? answer : "pass",
  };
}

/** The answers that belong to the step that the fight is now in. */
export const answersForStep = ({ fight }: Table, { answers }: Asking): Asking["answers"] =>
  Object.fromEntries(Object.entries(answers).filter(([id]) => id.startsWith(`${fight.state.steps}:`)));
