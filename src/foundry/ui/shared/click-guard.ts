// Keeps a redraw from costing the user a click. A window waits until a pressed button is released. A card cannot wait, so
// its new button takes the press over from the one that it replaces.

/** Resolves just after the click that ends a press. */
function release(page: Document): Promise<void> {
  const listening = new AbortController();
  return new Promise((resolve) => {
    const end = () => {
      listening.abort();
      setTimeout(resolve);
    };
    for (const type of ["pointerup", "pointercancel"])
      page.addEventListener(type, end, { capture: true, signal: listening.signal });
  });
}

/** The presses of one application's buttons. */
export class ClickGuard {
  /** Resolves once none is under way. */
  released: Promise<unknown> = Promise.resolve();

  watch(element: HTMLElement): void {
    element.addEventListener("pointerdown", ({ target, button }) => {
      if (button === 0 && (target as Element).closest("button")) this.released = release(element.ownerDocument);
    });
  }
}

interface Drawn {
  readonly button: HTMLElement;
  readonly key: string;
}

let held: Drawn | null = null;
let focused: Drawn | null = null;

const isReplaced = (old: Drawn | null, key: string): boolean => old?.key === key && !old.button.isConnected;

/** Makes a button work, and take over a press or the focus from the one with its key that it replaces. */
function bindAcrossRedraws(button: HTMLElement, key: string, press: () => void): void {
  button.onclick = () => {
    focused = null;
    press();
  };
  button.onpointerdown = (event) => {
    held = event.button === 0 ? { button, key } : null;
    button.ownerDocument.addEventListener("pointerup", () => (held = null), { once: true });
  };
  button.onpointerup = () => {
    if (isReplaced(held, key)) button.click();
  };
  button.onfocus = () => (focused = { button, key });
  // Some browsers blur a button just before they remove it.
  button.onblur = () =>
    queueMicrotask(() => {
      if (button.isConnected && focused?.button === button) focused = null;
    });
  if (focused?.key !== key) return;
  // A card is bound before it is put in the page.
  setTimeout(() => {
    const isFocusFree = !!button.ownerDocument.activeElement?.matches("body, [tabindex='-1']");
    if (isReplaced(focused, key) && isFocusFree) button.focus({ preventScroll: true });
  });
}

/** What has been asked of the referee and has no answer yet. It outlasts the buttons, which are redrawn meanwhile. */
const pending = new Map<string, { readonly choice: string; readonly done: Promise<unknown> }>();

function showWaiting(button: HTMLElement, topic: string, choice: string): void {
  const pressed = pending.get(topic);
  if (!pressed) return;
  // A button that is truly disabled would lose the keyboard's focus.
  button.ariaDisabled = "true";
  if (pressed.choice === choice) button.ariaBusy = "true";
  void pressed.done.finally(() => (button.ariaDisabled = button.ariaBusy = null));
}

/** Makes buttons the choices on one topic: once one is pressed, it shows that it waits and none works until it is done. */
export function bindChoices(
  buttons: Iterable<HTMLElement>,
  topic: string,
  act: (choice: string) => Promise<unknown>,
): void {
  const choices = [...buttons].map((button) => ({ button, choice: button.dataset.choice ?? "" }));
  const showAll = () => choices.forEach(({ button, choice }) => showWaiting(button, topic, choice));
  for (const { button, choice } of choices) {
    bindAcrossRedraws(button, `${topic} ${choice}`, () => {
      if (!pending.has(topic)) pending.set(topic, { choice, done: act(choice).finally(() => pending.delete(topic)) });
      showAll();
    });
  }
  showAll();
}
