// One redraw for each step, however many documents it writes and however slowly they arrive.
import { fightData } from "../../data/fight.ts";
import { timeSlicer } from "../../platform/time-slice.ts";
import { isArriving } from "../../snapshot/pending-changes.ts";
import { onViewChange } from "../../snapshot/view.ts";
import { withErrorBoundary } from "./error-boundary.ts";

/** A burst of changes is over when there has been none for this long. */
const QUIET_MS = 50;
/** Changes that go on without a pause are still looked at this often. */
const LONGEST_WAIT_MS = 400;
/** A step whose writes have stopped for this long has failed, and is shown as it stands. */
const STALLED_MS = 3000;

const listeners = new Set<() => unknown>();
/** The newest entry of each fight that has been drawn, and so is not waited for again. */
const drawn = new WeakMap<Combat.Implementation, number>();
let quiet: ReturnType<typeof setTimeout> | undefined;
let deadline: ReturnType<typeof setTimeout> | undefined;

async function redraw(): Promise<void> {
  clearTimeout(quiet);
  for (const combat of game.combats) drawn.set(combat, fightData(combat).head);
  const yieldToPage = timeSlicer();
  for (const listener of listeners) {
    withErrorBoundary(listener)();
    await yieldToPage();
  }
}

function redrawIfWritten(): void {
  clearTimeout(quiet);
  clearTimeout(deadline);
  deadline = undefined;
  quiet = setTimeout(() => void redraw(), STALLED_MS);
  if (!game.combats.some((combat) => drawn.get(combat) !== fightData(combat).head && isArriving(combat))) void redraw();
}

onViewChange(() => {
  clearTimeout(quiet);
  quiet = setTimeout(redrawIfWritten, QUIET_MS);
  deadline ??= setTimeout(redrawIfWritten, LONGEST_WAIT_MS);
});

/** Calls back once after each step, or other burst of changes to fights' documents. Returns a function that stops that. */
export function onRedraw(listener: () => unknown): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
