import { notify } from "../../platform/i18n.ts";
import { withErrorBoundary } from "./error-boundary.ts";
import { onRedraw } from "./redraw.ts";
import { type Context, SteadyWindow } from "./steady-window.ts";

/** What a control held when it was used. `field` says which kind of control it is, and `key` whose. */
export interface Input {
  readonly field: string;
  readonly key: string;
  readonly value: string;
  readonly checked: boolean;
}

export function inputOf(control: HTMLElement): Input {
  const { value, checked } = control as HTMLInputElement;
  const { field = "" } = control.dataset;
  return { field, key: control.closest<HTMLElement>("[data-key]")?.dataset.key ?? "", value, checked };
}

/** Edits throw an error whose message is meant for the user. */
export const tell = (error: unknown): void => notify("warn", error instanceof Error ? error.message : String(error));

/** A window that keeps up with the world and saves each edit as it is made. Its controls carry `data-field`. */
export abstract class EditorWindow extends SteadyWindow {
  #edits = Promise.resolve();
  #waiting = 0;
  #stopWatching?: () => void;

  /** What the templates show, as plain data. Null closes the window. */
  protected abstract view(): Context | null;

  /** Saves one edit. The edits before it have all been saved, so it must read the world afresh. */
  protected abstract save(input: Input): Promise<unknown>;

  /** Saves what has been dropped on the element with that `data-key`. */
  protected receive?(data: Record<string, unknown>, key: string): Promise<unknown>;

  #enqueue(edit: () => Promise<unknown>): void {
    this.#waiting++;
    this.#edits = this.#edits
      .then(edit)
      .catch(tell)
      .then(() => {
        this.#waiting--;
        this.invalidate();
        return this.#refresh();
      });
  }

  get #textBox(): HTMLInputElement | null {
    return this.element?.querySelector("input[type=text]:focus") ?? null;
  }

  /** Redraws, unless that would change nothing or take away what the user has chosen or is typing. */
  async #refresh(): Promise<void> {
    await this.clicks.released;
    if (!this.rendered) return;
    const view = this.view();
    if (!view) {
      await this.close();
      return;
    }
    const box = this.#textBox;
    if (this.#waiting > 0 || box?.value !== box?.defaultValue) return;
    await this.draw(view);
    if (box) this.#textBox?.setSelectionRange(box.selectionStart, box.selectionEnd);
  }

  async show(): Promise<void> {
    await this.draw(this.view() ?? {}, true);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = onRedraw(withErrorBoundary(() => this.#refresh()));
    const use = (control: HTMLElement) => {
      const input = inputOf(control);
      this.#enqueue(() => this.save(input));
    };
    this.element.addEventListener("change", ({ target }) => {
      const input = (target as Element).closest("input");
      if (input) input.defaultValue = input.value;
      use(target as HTMLElement);
    });
    this.element.addEventListener("click", ({ target, detail }) => {
      const button = (target as Element).closest<HTMLButtonElement>("button[data-field]");
      if (!button || detail > 1) return;
      // A second click on a button that starts something would start it again.
      button.disabled = "once" in button.dataset;
      use(button);
    });
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const { DragDrop, TextEditor } = foundry.applications.ux;
    const keyAt = ({ currentTarget }: DragEvent) => inputOf(currentTarget as HTMLElement).key;
    const callbacks = {
      dragstart: (event: DragEvent) => event.dataTransfer?.setData("text/plain", JSON.stringify({ key: keyAt(event) })),
      drop: (event: DragEvent) => {
        const [data, key] = [TextEditor.implementation.getDragEventData(event), keyAt(event)];
        this.#enqueue(async () => this.receive?.(data as Record<string, unknown>, key));
      },
    };
    new DragDrop.implementation({ dragSelector: "[data-drag]", dropSelector: "[data-drop]", callbacks }).bind(
      this.element,
    );
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}
