// A question must be noticed. While none of this user's is in sight, on a card or in the tracker, it floats over the map.
import { fightData } from "../../data/fight.ts";
import { t } from "../../platform/i18n.ts";
import { announce } from "../shared/announce.ts";
import { withErrorBoundary } from "../shared/error-boundary.ts";
import { onRedraw } from "../shared/redraw.ts";
import { bindAnswers } from "./answers.ts";
import { PROMPTS_TEMPLATE, promptsContext } from "./context.ts";

/** A prompt is out of sight for a moment whenever its card is written or redrawn. */
const GRACE_MS = 700;
/** The share of a prompt that must show. With less, its buttons may be scrolled away. */
const IN_SIGHT = 0.6;

const inSight = new Set<Element>();
let observer: IntersectionObserver | undefined;
let floating: HTMLElement | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let announced = new Set<string>();

const openQuestions = () =>
  game.combats.contents.flatMap((combat) => {
    const data = fightData(combat);
    const snapshot = !data.isAside && data.readPendingStep().prompts.length > 0 && combat.snapshot;
    const prompts = snapshot ? promptsContext(snapshot).prompts : [];
    return prompts.length > 0 ? [{ combat, prompts }] : [];
  });

async function float(): Promise<void> {
  const [open] = inSight.size > 0 ? [] : openQuestions();
  const html = open && (await foundry.applications.handlebars.renderTemplate(PROMPTS_TEMPLATE, open));
  if (html === floating?.dataset.drawn) return;
  floating?.remove();
  floating = undefined;
  if (!open || !html) return;
  floating = Object.assign(document.createElement("aside"), {
    className: "fray fray-floating",
    ariaLabel: t("FRAY.Prompt.title"),
    innerHTML: html,
  });
  floating.dataset.drawn = html;
  bindAnswers(floating, open.combat);
  document.body.append(floating);
}

function review(): void {
  clearTimeout(timer);
  timer = setTimeout(withErrorBoundary(float), floating ? 0 : GRACE_MS);
}

function announceQuestions(): void {
  const asked = openQuestions().flatMap(({ prompts }) => prompts);
  for (const { id, text } of asked) if (!announced.has(id)) announce(text);
  announced = new Set(asked.map(({ id }) => id));
}

/** Notes when these prompts come into sight and leave it. */
function watchSight(prompts: readonly HTMLElement[]): void {
  observer ??= new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries)
        inSight[intersectionRatio >= IN_SIGHT ? "add" : "delete"](target);
      review();
    },
    { threshold: IN_SIGHT },
  );
  for (const prompt of prompts) observer.observe(prompt);
}

export function watchQuestions(): void {
  onRedraw(announceQuestions);
  onRedraw(review);
  review();
}

/** Moves the keyboard's focus to this user's first open prompt. Returns whether there is one. */
export function focusPrompt(): boolean {
  const button = [floating, ...inSight].map((prompt) => prompt?.querySelector("button")).find(Boolean);
  button?.focus();
  return !!button;
}

/** Brings to life the prompts that templates/prompts.hbs has drawn inside an element. Call it after each render. */
export const bindPrompts = (element: HTMLElement, combat: Combat.Implementation): void =>
  watchSight(bindAnswers(element, combat));
