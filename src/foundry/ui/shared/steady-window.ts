import { MOST } from "../../../rules/model/bounds.ts";
import { ClickGuard } from "./click-guard.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** What a window's templates are given, as plain data. */
export type Context = Record<string, unknown>;

/** A window that can be redrawn at any moment without costing its user a click. It draws only the parts that change. */
export abstract class SteadyWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  protected readonly clicks = new ClickGuard();
  #context: Context = {};
  /** What each part shows, as JSON. */
  #shown = new Map<string, string>();
  #drawn: Promise<unknown> = Promise.resolve();

  /** The share of the context that a part is drawn from. */
  protected sourceOf(_part: string, context: Context): unknown {
    return context;
  }

  /** With `force`, it opens the window or brings it to the front. */
  protected async draw(context: Context, force = false): Promise<void> {
    const all = Object.keys((this.constructor as typeof SteadyWindow).PARTS);
    const shown = new Map(all.map((part) => [part, JSON.stringify(this.sourceOf(part, context) ?? null)]));
    const parts = all.filter((part) => force || shown.get(part) !== this.#shown.get(part));
    [this.#context, this.#shown] = [context, shown];
    if (parts.length > 0) this.#drawn = this.render({ parts, force });
    await this.#drawn;
  }

  /** Has every part drawn next time, for the user has changed what is on the screen. */
  protected invalidate(): void {
    this.#shown.clear();
  }

  protected override async _prepareContext(): Promise<never> {
    await this.clicks.released;
    return { ...this.#context, most: MOST } as never;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.clicks.watch(this.element);
  }
}
