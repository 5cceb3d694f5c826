import { parseDeclaration } from "../../notation/parse.ts";
import { fighterOf } from "../../rules/fight.ts";
import type { Action } from "../../rules/moves.ts";
import type { Answer, Option } from "../../rules/questions.ts";
import type { Ruling } from "../../rules/rulings.ts";
import type { Phase } from "../../rules/state.ts";
import type { Forecast } from "../../tactics/tally.ts";
import { describeProblem } from "../../wording/problems.ts";
import { fightData } from "../data/fight.ts";
import type { Note, Terms } from "../data/pages.ts";
import { notify, refuse, t } from "../data/words.ts";
import type { DeclareOptions } from "../referee/declaration.ts";
import { barToDeclaring, faultIn } from "../referee/declare.ts";
import { facesOf, rollOwnDice } from "../referee/dice.ts";
import { turnOrder } from "../referee/mirror.ts";
import { previousRoundOf, previousTurnOf } from "../referee/rewind.ts";
import { mayAnswer } from "../referee/rights.ts";
import { send } from "../referee/send.ts";
import { combatantOf, type Table } from "../referee/table.ts";
import { viewOf, wordsFor } from "../referee/view.ts";
import type { ForecastOptions } from "./forecast.ts";
import { currentRollMode } from "../version.ts";
import { chooseRemedies } from "./rewind-choice.ts";
import type { Room } from "./room.ts";
import { scopeFor } from "./scope.ts";
import { settleUp } from "./settle-up.ts";

/** A question that holds a fight up, as macros see it. */
interface OpenPrompt {
  readonly id: string;
  readonly by: string;
  readonly purpose: string;
  /** The answers to a choice. Empty for a roll. */
  readonly options: readonly Option[];
  /** What a roll is to be made with. Null for a choice. */
  readonly formula: string | null;
}

/**
 * A fight. Its methods write nothing themselves: each asks the referee, and resolves when that has answered. Those
 * that resolve to false have told the user why. A fighter's id is its combatant's.
 */
export class FrayCombat<out SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** The fight as the rules see it, for reading only. Null if a newer Fray stored it. */
  get table(): Table | null {
    return viewOf(this);
  }

  get phase(): Phase {
    return fightData(this).phase;
  }

  /** The open questions that this user may answer. */
  get prompts(): OpenPrompt[] {
    const { table } = this;
    const own = table?.desk.prompts.filter((prompt) => mayAnswer(table, game.user, prompt)) ?? [];
    return own.map((prompt) => {
      const { id, by, purpose } = prompt;
      if (prompt.kind === "roll") return { id, by, purpose, options: [], formula: prompt.formula };
      return { id, by, purpose, options: [...prompt.offers.map(({ option }) => option), "pass"], formula: null };
    });
  }

  /** Declares for a fighter, or for its whole horde, as actions or as typed moves. A draft stays open to change. */
  async declare(id: string, moves: string | readonly Action[], options: DeclareOptions = {}): Promise<boolean> {
    const { table } = this;
    const fighter = table?.fight.byId.get(id);
    if (!table) return refuse(t("FRAY.Rejected.newer"));
    if (!fighter) return refuse(t("FRAY.Rejected.notYours"));
    const bar = barToDeclaring(table, game.user, fighter);
    if (bar) return refuse(bar.message);
    const parsed = typeof moves === "string" ? parseDeclaration(moves, scopeFor(table, fighter)) : { actions: moves };
    if ("problem" in parsed) return refuse(describeProblem(parsed.problem, wordsFor(table)));
    const fault = faultIn(table, game.user, fighter, parsed.actions);
    if (fault) return refuse(fault.message);
    return (await import("../referee/declaration.ts")).sendDeclaration(table, fighter, parsed.actions, options);
  }

  /** The room for melee attackers around a fighter, and whether this attacker has a place. Null for an unknown one. */
  async roomAround(id: string, attackerId?: string): Promise<Room | null> {
    return (await import("./room.ts")).roomIn(this, id, attackerId);
  }

  /** Plays the fight as it stands many times over, for a GM. It rejects with a sentence if it cannot. */
  async forecast(options?: ForecastOptions): Promise<Forecast> {
    return (await import("./forecast.ts")).forecastFight(this, options);
  }

  /** Answers an open choice with one of its options, or an open roll with its total. */
  answer(question: string, answer: Answer): Promise<boolean> {
    return send(this, { type: "answer", question, answer });
  }

  /** Answers an open roll from this browser, where Foundry asks for the dice if its user has chosen physical ones. */
  async rollFor(question: string): Promise<boolean> {
    const { table } = this;
    const prompt = table?.desk.prompts.find(({ id }) => id === question);
    if (!table || prompt?.kind !== "roll") return refuse(t("FRAY.Rejected.answered"));
    const roll = await rollOwnDice(fighterOf(table.fight, prompt.by), combatantOf(table, prompt.by)?.actor, prompt);
    if (!roll) return false;
    const answer = { type: "answer", question, answer: Math.floor(roll.total ?? 0), dice: facesOf(roll) } as const;
    const isAccepted = await send(this, answer);
    const isPublic = currentRollMode() === "public" && !table.fight.byId.get(prompt.by)?.hidden;
    // This roll is attached to no card, so Dice So Nice would not see it.
    if (isAccepted && isPublic) void game.dice3d?.showForRoll(roll, game.user, true);
    return isAccepted;
  }

  /** Makes a ruling. A captain may concede; the rest are the GM's. */
  rule(ruling: Ruling): Promise<boolean> {
    return send(this, { type: "rule", ruling });
  }

  setTerms(terms: Partial<Terms>): Promise<boolean> {
    return send(this, { type: "terms", terms });
  }

  /** Marks fighters as defeated or, before the start, as surprised; or hands them to the built-in tactics. */
  note(fighters: readonly string[], note: Pick<Note, "marked" | "auto" | "surprised">): Promise<boolean> {
    return send(this, { type: "note", fighters: [...fighters], note });
  }

  /** Goes back to the start of a journal entry, asking the GM about values edited by hand since. */
  async rewind(entry: number | undefined): Promise<boolean> {
    if (!game.user.isGM) return refuse(t("FRAY.Rejected.gmOnly"));
    if (!this.table) return refuse(t("FRAY.Rejected.newer"));
    if (entry === undefined) return refuse(t("FRAY.Rejected.tooFarBack"));
    const remedies = await chooseRemedies(this, entry);
    return !!remedies && send(this, { type: "rewind", entry, remedies });
  }

  /** Downloads the fight so far as a file that `fray play` replays to the same result. */
  async exportFile(): Promise<boolean> {
    if (!game.user.isGM) return refuse(t("FRAY.Rejected.gmOnly"));
    if (!this.table) return refuse(t("FRAY.Rejected.newer"));
    return (await import("./export.ts")).exportFight(this);
  }

  #playOn(until: "turn" | "round"): Promise<boolean> {
    const { steps = 0, outcome } = this.table?.fight.state ?? {};
    return send(this, { type: "next", until, step: steps, hasEnded: !!outcome });
  }

  /** Locks the terms, takes the fees and rolls the first initiative. */
  override async startCombat(): Promise<this> {
    if (this.phase !== "setup") return this;
    if (await this.#playOn("turn")) Hooks.callAll("combatStart", this, { round: 1, turn: 0 });
    return this;
  }

  /** Plays the next fighter's or horde's action, closing declarations if they are open. After the last, a new round. */
  override async nextTurn(): Promise<this> {
    await this.#playOn("turn");
    return this;
  }

  /** Plays the rest of the round, stopping only for decisions, and opens the next one's declarations. */
  override async nextRound(): Promise<this> {
    await this.#playOn("round");
    return this;
  }

  override async previousTurn(): Promise<this> {
    await this.rewind(previousTurnOf(this));
    return this;
  }

  override async previousRound(): Promise<this> {
    await this.rewind(previousRoundOf(this));
    return this;
  }

  override async rollInitiative(): Promise<this> {
    notify("info", t("FRAY.Table.initiative"));
    return this;
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    // Foundry calls this with no `this`.
    return a.parent ? turnOrder(a.parent)(a, b) : 0;
  }

  protected override async _preDelete(options: never, user: User.Implementation) {
    return (await super._preDelete(options, user)) !== false && settleUp(this);
  }

  protected override _onUpdate(changed: never, options: never, userId: string): void {
    // Foundry's own work here looks up whose turn it is. `setupTurns` would make it forget whose turn it was.
    if (foundry.utils.getProperty(changed, "system.pages.order") !== undefined) this.turns.sort(turnOrder(this));
    super._onUpdate(changed, options, userId);
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DocumentClassConfig {
    Combat: typeof FrayCombat<Combat.SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: FrayCombat<SubType>;
  }
}
