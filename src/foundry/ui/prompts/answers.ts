import { OPTIONS } from "../../../rules/dice/questions.ts";
import { fightersOn } from "../../snapshot/snapshot.ts";
import { askFor } from "../rulings/ask.ts";
import { bindChoices } from "../shared/click-guard.ts";

/** Whom a ruling on a prepared action is for: those whom the GM has targeted, or else whoever prepared it. */
function subjectsOf({ snapshot }: Combat.Implementation): string[] {
  if (!snapshot) return [];
  const targeted = fightersOn(snapshot, game.user.targets).map(({ id }) => id);
  return targeted.length > 0 ? targeted : snapshot.pendingStep.prompts.map(({ by }) => by);
}

function answer(combat: Combat.Implementation, id: string, choice: string): Promise<boolean> {
  const option = OPTIONS.find((known) => known === choice);
  if (option) return combat.answer(id, option);
  if (choice === "roll") return combat.rollFor(id);
  return askFor(combat, choice as "check" | "harm" | "modify", subjectsOf(combat));
}

/** Makes the buttons of the prompts inside an element work, and returns those prompts. It may be called again. */
export function bindAnswers(element: HTMLElement, combat: Combat.Implementation): HTMLElement[] {
  const prompts = [...element.querySelectorAll<HTMLElement>(".fray-prompt")];
  for (const prompt of prompts) {
    const id = prompt.dataset.prompt ?? "";
    bindChoices(prompt.querySelectorAll("button"), `${combat.id}:${id}`, (choice) => answer(combat, id, choice));
  }
  return prompts;
}
