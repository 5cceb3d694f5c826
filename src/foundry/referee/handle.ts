// What the referee does with each intent, once it is known to be well formed and new.
import { isUnderWay } from "../../rules/ending.ts";
import { unableToPay } from "../../rules/fees.ts";
import { parseFormula } from "../../rules/formula.ts";
import type { Answer } from "../../rules/questions.ts";
import type { Prompt } from "../data/desk.ts";
import { fightData } from "../data/fight.ts";
import { list } from "../data/words.ts";
import { StoppedShort } from "./apply.ts";
import { setOthersAside } from "./aside.ts";
import { giveTokens } from "./backstage.ts";
import { commit } from "./commit.ts";
import { declareForAutomatons, takeLocks } from "./declare.ts";
import { takeDraft } from "./drafts.ts";
import type { Intent, IntentOf } from "./intents.ts";
import { finishEntry, isFinished } from "./journal.ts";
import { playOn } from "./play.ts";
import { type Rejection, rejection } from "./rejection.ts";
import { rewind, undoFrom } from "./rewind.ts";
import { mayAnswer, promptsKnownTo, speaksFor } from "./rights.ts";
import { takeRuling } from "./rule.ts";
import { findSlip } from "./slips.ts";
import { openTable, readTable, type Table } from "./table.ts";
import { nextTurnIn } from "./turns.ts";

/** Whether a failed write has left work half done, which Next Turn then takes up in place of a new turn. */
export function isPaused(combat: Combat.Implementation): boolean {
  const data = fightData(combat);
  const { until, prompts } = data.readDesk();
  return data.head > 0 && (!isFinished(combat) || (until !== null && prompts.length === 0));
}

/** Gives what has been edited by hand an entry of its own, or undoes a slip. Resolves to the table as it then is. */
async function takeInEdits(combat: Combat.Implementation): Promise<Table> {
  await finishEntry(combat);
  await giveTokens(combat);
  const { head } = fightData(combat);
  const table = await openTable(combat);
  const slip = findSlip(table);
  if (slip !== undefined) {
    await undoFrom(combat, slip);
    return takeInEdits(combat);
  }
  // The edit may release a step that was waiting. Play then stops after that turn, so a slip can still be undone.
  if (table.desk.until && table.events.length > 0) table.desk.until = "turn";
  await declareForAutomatons(table);
  await commit(table, { kind: "edit" });
  return fightData(combat).head === head ? table : openTable(combat);
}

async function carryOn(combat: Combat.Implementation): Promise<void> {
  const table = await takeInEdits(combat);
  if (table.desk.until) await playOn(table);
}

/** Does some work on a fight. If a kicker's token is stopped in mid-leap, that turn is played again without the kick. */
async function mindingStops(combat: Combat.Implementation, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof StoppedShort)) throw error;
    await undoFrom(combat, fightData(combat).head, { until: "turn" });
    await takeRuling(await takeInEdits(combat), game.user, null, { kind: "halt", fighters: error.fighters });
    await review(combat);
  }
}

/** Takes in what has been edited by hand, and carries on with whatever was under way. */
export const review = (combat: Combat.Implementation): Promise<void> => mindingStops(combat, () => carryOn(combat));

export async function handle(combat: Combat.Implementation, user: User.Implementation, id: string, intent: Intent) {
  if (!user.isGM && ["terms", "note", "rewind", "close"].includes(intent.type)) throw rejection("gmOnly");
  await mindingStops(combat, () => carryOut(combat, user, id, intent));
  await setOthersAside(combat);
}

async function carryOut(combat: Combat.Implementation, user: User.Implementation, id: string, intent: Intent) {
  if (intent.type === "rewind") return rewind(combat, id, intent);
  if (intent.type === "close") return close(combat, user, id);
  if (intent.type === "next" && isPaused(combat)) {
    if (!user.isGM) throw rejection("paused");
    return carryOn(combat);
  }
  const table = await takeInEdits(combat);

  switch (intent.type) {
    case "next":
      return playOn(toldToPlay(table, user, intent), id);
    case "answer":
      return playOn(answered(table, user, intent), id);
    case "rule":
      await takeRuling(table, user, id, intent.ruling);
      return carryOn(combat);
    case "declare":
      await takeDraft(table, user, intent);
      break;
    case "relock":
      takeLocks(table, user, intent);
      break;
    case "terms":
      if (table.fight.state.phase !== "setup" && Object.keys(intent.terms).some((key) => key !== "teams")) {
        throw rejection("locked");
      }
      table.terms = { ...table.terms, ...intent.terms };
      break;
    case "note":
      for (const fighter of intent.fighters) table.notes.set(fighter, { ...table.notes.get(fighter), ...intent.note });
      break;
  }
  await commit(table, { intent: id, kind: "declaration" });
  if (intent.type === "note" || table.desk.until) await carryOn(combat);
}

/** Pays a won fight's awards, or abandons an unfinished one. One that was set aside is closed as it was left. */
async function close(combat: Combat.Implementation, user: User.Implementation, id: string): Promise<void> {
  await finishEntry(combat);
  const table = fightData(combat).isAside ? readTable(combat) : await takeInEdits(combat);
  const { state } = table.fight;
  if (isUnderWay(state)) await takeRuling(table, user, id, { kind: "abandon" });
  else if (state.phase === "reward") await playOn(table, id);
}

/** Why a fight cannot begin as it is set up. */
export function barToStarting({ fight, reading }: Table): Rejection | null {
  const names = (some: readonly { name?: string }[]) => ({ names: list(some.map(({ name }) => name ?? "")) });
  if (reading.misfits.length > 0) return rejection("misfits", names(reading.misfits));
  if (fight.teams.length < 2) return rejection("oneTeam");
  const poor = unableToPay(fight);
  return poor.length > 0 ? rejection("cannotPay", { ...names(poor), fee: fight.specs.fee }) : null;
}

/** The GM moves the fight on, and so may the owner of whoever is up next, by that one turn. */
export function mayPlayOn(table: Table, user: User.Implementation, until: "turn" | "round"): boolean {
  const next = nextTurnIn(table.fight)?.fighter;
  return user.isGM || (until === "turn" && !!next && speaksFor(table, user, next));
}

function toldToPlay(
  table: Table,
  user: User.Implementation,
  { until, step, hasEnded = false }: IntentOf<"next">,
): Table {
  const { fight, desk } = table;
  if (!mayPlayOn(table, user, until)) throw rejection("notYourTurn");
  if (step !== fight.state.steps) throw rejection("late");
  if (fight.state.phase === "over") throw rejection("over");
  if (hasEnded !== !!fight.state.outcome) throw rejection("late");
  if (promptsKnownTo(table, user).length > 0) throw rejection("waiting");
  const bar = fight.state.phase === "setup" && barToStarting(table);
  if (bar) throw bar;
  desk.until ??= until;
  return table;
}

function fits(prompt: Prompt, answer: Answer): boolean {
  if (prompt.kind === "choice") return answer === "pass" || prompt.offers.some(({ option }) => option === answer);
  // Foundry's own bounds ignore modifiers such as keep-highest, so a formula that Fray cannot read goes unchecked.
  const { min = -Infinity, max = Infinity } = parseFormula(prompt.formula) ?? {};
  return typeof answer === "number" && answer >= min && answer <= max;
}

function answered(table: Table, user: User.Implementation, { question, answer, dice }: IntentOf<"answer">): Table {
  const prompt = table.desk.prompts.find(({ id }) => id === question);
  if (!prompt) throw rejection("answered");
  if (!mayAnswer(table, user, prompt)) throw rejection("notYours");
  if (!fits(prompt, answer)) throw rejection("badAnswer");
  table.desk.answers[question] = { answer, dice };
  return table;
}
