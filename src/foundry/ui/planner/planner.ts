import { isUnderWay } from "../../../rules/ending.ts";
import { notify, t } from "../../data/words.ts";
import { speaksFor } from "../../referee/rights.ts";
import { combatantOf } from "../../referee/table.ts";
import { viewOf } from "../../referee/view.ts";
import { onRedraw } from "../redraw.ts";
import { softly } from "../soft.ts";
import { CLICKS } from "./clicks.ts";
import { awaitedIn, plannerContext, unitsIn } from "./context.ts";
import { Draft, drafts, leaderOf } from "./draft.ts";
import { SteadyWindow } from "./steady-window.ts";
import { concealTargets } from "./targets.ts";
import { typedRound } from "./whole-rounds.ts";

const part = (name: string, ...scrollable: string[]) => ({
  template: `systems/fray/templates/planner/${name}.hbs`,
  scrollable,
});

function openRoundOf(combat: Combat.Implementation): number | null {
  const state = viewOf(combat)?.fight.state;
  return state?.phase === "declare" ? state.round : null;
}

/** The window in which a user builds the round of one fighter or horde at a time. */
class Planner extends SteadyWindow {
  static override DEFAULT_OPTIONS = {
    id: "fray-planner",
    tag: "form",
    classes: ["fray", "fray-planner"],
    window: { title: "FRAY.Planner.title", icon: "fa-solid fa-list-ol" },
    position: { width: 330, left: 100, top: 60 },
  };

  static override PARTS = {
    who: part("who"),
    targets: part("targets", ""),
    moves: part("moves", ".items"),
    preparing: part("preparing"),
    plan: part("plan", ""),
    status: part("status"),
    finish: part("finish"),
    typing: part("typing"),
  };

  /** `openRound` is the round whose declarations were open when it was last drawn, if any were. */
  #shown: { combat: Combat.Implementation; id: string; openRound: number | null } | null = null;
  #isPreparing = false;
  #status = { kind: "", text: "" };

  get #draft(): Draft | null {
    const shown = this.#shown;
    return shown && game.combats.has(shown.combat.id ?? "") ? Draft.of(shown.combat, shown.id) : null;
  }

  get isShowing(): boolean {
    return !!this.#shown;
  }

  async show(combat: Combat.Implementation, id: string): Promise<void> {
    if (this.#draft?.fighter.id !== Draft.of(combat, id)?.fighter.id) this.#leave();
    this.#shown = { combat, id, openRound: openRoundOf(combat) };
    try {
      await this.#draw();
    } finally {
      if (!this.element) await this.close();
    }
  }

  /** Keeps up with the fight. A player's planner gets out of the way when declarations close. */
  async follow(): Promise<unknown> {
    if (!this.#shown) return null;
    const { combat, openRound: before } = this.#shown;
    const draft = this.#draft;
    if (!draft) return this.close();
    const { table, fighter } = draft;
    const now = openRoundOf(combat);
    const isInTheWay = before !== null && now === null && !game.user.isGM;
    if (isInTheWay || !isUnderWay(table.fight.state) || !speaksFor(table, game.user, fighter)) return this.close();
    const units = unitsIn(table);
    const movesOn = (now !== null && now !== before) || !units.includes(fighter);
    return this.show(combat, ((movesOn && (awaitedIn(table)[0] ?? units[0])) || fighter).id);
  }

  async followToken(token: TokenDocument.Implementation): Promise<void> {
    const table = this.#draft?.table;
    const fighter = table?.fight.fighters.find(({ id }) => combatantOf(table, id)?.token === token);
    if (fighter && table && unitsIn(table).includes(leaderOf(table, fighter))) {
      await this.show(table.reading.combat, fighter.id);
    }
  }

  async #draw(): Promise<void> {
    const draft = this.#draft;
    if (!draft) return;
    concealTargets(draft);
    const { status, ...context } = plannerContext(draft);
    const isOpen = !!context.moves;
    this.#status = status;
    await this.draw({ ...context, status: true, preparing: isOpen && this.#isPreparing, typing: isOpen });
    // A screen reader announces a change of text only in an element that stays.
    const line = this.element?.querySelector<HTMLElement>("[role=status]");
    if (!line || line.textContent === this.#status.text) return;
    line.textContent = this.#status.text;
    line.dataset.kind = this.#status.kind;
  }

  concealTargets(): void {
    const draft = this.#draft;
    if (draft) concealTargets(draft);
  }

  /** Keeps the list on a target that was chosen on the map. */
  async followTargets(): Promise<void> {
    await this.follow();
    this.element?.querySelector("[data-action=target][aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }

  #field(name: string): HTMLInputElement | null {
    return this.element.querySelector(`input[name="${name}"]`);
  }

  protected override async onPress(action: string, data: DOMStringMap): Promise<void> {
    const draft = this.#draft;
    if (!draft) return;
    if (action === "done") return this.#finish(draft);
    if (action === "type") return this.#type(draft);
    if (action === "prepare") return this.#togglePreparing();
    if (action === "addPrepared") return this.#addPrepared(draft);
    follow();
    await CLICKS[action]?.(draft, data);
  }

  async #finish(draft: Draft): Promise<void> {
    if (!(await draft.finish())) return;
    const now = this.#draft;
    if (now?.fighter.id !== draft.fighter.id) return;
    const [next] = awaitedIn(now.table);
    await (next ? this.show(now.table.reading.combat, next.id) : this.close());
  }

  async #type(draft: Draft): Promise<void> {
    const field = this.#field("typed");
    const text = field?.value ?? "";
    if (text.trim() && (await typedRound(draft, text)) && field?.value === text) field.value = "";
  }

  async #togglePreparing(): Promise<void> {
    this.#isPreparing = !this.#isPreparing;
    await this.#draw();
    this.#field("prepared")?.focus();
  }

  async #addPrepared(draft: Draft): Promise<void> {
    const text = this.#field("prepared")?.value.trim();
    if (text && draft.add({ kind: "prepare", text })) await this.#togglePreparing();
  }

  protected override _onChangeForm(_config: never, { target }: Event): void {
    // In a detached window, an element need not be an instance of this window's classes.
    const select = (target as Element).closest("select");
    if (select && this.#shown) void this.show(this.#shown.combat, select.value);
  }

  /** A round that its author turns away from is finished. */
  #leave(): void {
    const draft = this.#draft;
    if (draft?.state.isUnsent && !draft.state.sending) {
      notify("warn", t("FRAY.Planner.undeclared", { name: draft.fighter.name }));
    } else if (draft && speaksFor(draft.table, game.user, draft.fighter)) {
      void draft.finish();
    }
  }

  override close(options?: never): Promise<this> {
    this.#leave();
    this.#shown = null;
    this.#isPreparing = false;
    return super.close(options);
  }
}

export const planner = new Planner();

/** One click can change a draft, start sending it and target several tokens: all that is drawn once. */
const soon = (draw: () => unknown) => foundry.utils.debounce(softly(draw), 0);
const follow = soon(() => planner.follow());
const followTargets = soon(() => planner.followTargets());
onRedraw(follow);
drafts.addEventListener("change", () => follow());
Hooks.on("deleteCombat", () => follow());
Hooks.on("targetToken", (user) => {
  if (user !== game.user) return;
  // Foundry may not have finished telling the others of this target, and must not do so after it is taken back.
  queueMicrotask(softly(() => planner.concealTargets()));
  followTargets();
});
Hooks.on(
  "controlToken",
  softly((token: Token.Implementation, isControlled: boolean) => isControlled && planner.followToken(token.document)),
);
