// What the shortcuts do, once the planner has loaded.
import type { Point } from "../../../geometry/types.ts";
import { isUnderWay } from "../../../rules/ending.ts";
import { itemOf } from "../../../rules/roster.ts";
import { notify, t } from "../../data/words.ts";
import { speaksFor } from "../../referee/rights.ts";
import { viewOf } from "../../referee/view.ts";
import { useOf } from "./buttons.ts";
import { awaitedIn, unitsIn } from "./context.ts";
import { Draft } from "./draft.ts";
import { armDrag } from "./dragging.ts";
import { planner } from "./planner.ts";
import { findFighter } from "./shortcuts.ts";
import { concealTargets } from "./targets.ts";
import { assaultRound, repeatRound } from "./whole-rounds.ts";

export async function open(combat: Combat.Implementation | null | undefined, id?: string): Promise<void> {
  const table = combat && viewOf(combat);
  const fighter = table && (table.fight.byId.get(id ?? "") ?? awaitedIn(table)[0] ?? unitsIn(table)[0]);
  if (!fighter || !isUnderWay(table.fight.state) || !speaksFor(table, game.user, fighter)) {
    return notify("info", t("FRAY.Planner.nobody"));
  }
  await planner.show(table.reading.combat, fighter.id);
}

/** Opens unasked, so it takes neither the focus nor a planner that is in use. */
export async function offer(combat: Combat.Implementation): Promise<void> {
  if (!planner.isShowing) await open(combat);
}

export async function openByKey(): Promise<void> {
  if (!planner.isShowing) {
    const controlled = findFighter(({ token }) => !!token?.object?.controlled);
    const found = controlled ?? findFighter(({ isOwner, parent }) => isOwner && parent === game.combat);
    await open((found ?? findFighter(({ isOwner }) => isOwner))?.combat, controlled?.fighter.id);
  }
  if (planner.isShowing) planner.takeFocus();
}

/** Leaves no target on the map for a plan that was declared in secret without the planner. */
export async function conceal(combat: Combat.Implementation, id: string): Promise<void> {
  const draft = Draft.of(combat, id);
  if (draft) concealTargets(draft);
}

export async function repeat(combat: Combat.Implementation, id: string): Promise<void> {
  const draft = Draft.of(combat, id);
  if (draft) await repeatRound(draft);
}

export async function assault(combat: Combat.Implementation, id: string): Promise<void> {
  const draft = Draft.of(combat, id);
  if (draft) await assaultRound(draft);
}

export async function use(combat: Combat.Implementation, id: string, itemId: string): Promise<void> {
  const draft = Draft.of(combat, id);
  const carrier = draft?.table.fight.byId.get(id);
  const item = carrier && itemOf(carrier, itemId);
  if (draft && item && draft.add(useOf(draft, item))) await open(combat, id);
}

/** Declares a move by so many pixels, in place of any earlier one. A step by key goes on from where that one ended. */
export async function shift(combat: Combat.Implementation, id: string, by: Point, isStep: boolean): Promise<void> {
  const draft = Draft.of(combat, id);
  const mover = draft?.table.fight.byId.get(id);
  const field = draft?.table.reading.battlefield;
  if (!draft || !mover || !field) return;
  const { chosen, branch } = draft.state;
  const slot = branch ? -1 : chosen.findIndex(({ move }) => move.kind === "move");
  const earlier = chosen[slot];
  const from = isStep && earlier?.move.kind === "move" ? earlier.move.to : mover;
  const { size } = field.scene.grid;
  const to = field.ground.settle({ ...mover, x: from.x + by.x / size, y: from.y + by.y / size });
  const move = { kind: "move", to: { x: to.x, y: to.y } } as const;
  if (!isStep) armDrag(draft.table, null);
  if (earlier ? draft.put(slot, { ...earlier, move }) : draft.add(move)) await open(combat, id);
}
