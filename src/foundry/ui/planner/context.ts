// What the planner shows, part by part.
import { MOST } from "../../../rules/bounds.ts";
import { flawIn, isAwaited, isInRound } from "../../../rules/declaration.ts";
import type { Fighter } from "../../../rules/fight.ts";
import type { Action, Move } from "../../../rules/moves.ts";
import { itemOf } from "../../../rules/roster.ts";
import { type Preview, preview } from "../../../tactics/preview.ts";
import { describeMove } from "../../../wording/moves.ts";
import { scopeFor } from "../../documents/scope.ts";
import { AUDIENCES } from "../../data/pages.ts";
import { percent, t } from "../../data/words.ts";
import { audiencesOpenTo, barToDeclaring, declaringWith } from "../../referee/declare.ts";
import { knowsOf, speaksFor } from "../../referee/rights.ts";
import { combatantOf, isDrafting, type Table } from "../../referee/table.ts";
import { isLockedOut } from "../../referee/unread.ts";
import { wordsFor } from "../../referee/view.ts";
import { audienceLabel } from "./audience-label.ts";
import { itemsOf, movesContext, warningOf } from "./buttons.ts";
import { type Draft, leaderOf } from "./draft.ts";
import { nextSlot } from "./round.ts";
import { canRepeat } from "./shortcuts.ts";
import { targetsContext } from "./targets.ts";

/** The fighters and hordes that this user declares for, in the round's order. */
export const unitsIn = (table: Table): Fighter[] =>
  table.fight.state.order
    .flatMap((id) => table.fight.byId.get(id) ?? [])
    .filter((one) => isInRound(one) && leaderOf(table, one) === one && speaksFor(table, game.user, one));

/** Those who have yet to declare, less any that a GM would leave to their players. */
export const awaitedIn = (table: Table): Fighter[] =>
  unitsIn(table).filter(
    (one) => isAwaited(table.fight, one) && !(game.user.isGM && combatantOf(table, one.id)?.actor?.hasPlayerOwner),
  );

function nameOf(table: Table, fighter: Fighter): string {
  const { length: count } = declaringWith(table, fighter);
  return count > 1 ? t("FRAY.Planner.horde", { name: fighter.state.horde ?? "", count }) : fighter.name;
}

function whoContext({ table, fighter }: Draft) {
  const units = unitsIn(table).map((one) => {
    const name = nameOf(table, one);
    const label = isAwaited(table.fight, one) ? name : t("FRAY.Planner.settled", { name });
    return { id: one.id, label, isShown: one === fighter };
  });
  return {
    name: nameOf(table, fighter),
    img: combatantOf(table, fighter.id)?.img,
    round: t("FRAY.Planner.round", { round: table.fight.state.round }),
    units: units.length > 1 && units,
  };
}

function labelOf(draft: Draft, move: Move): string {
  const { table, fighter } = draft;
  if (move.kind === "move") {
    const { x, y } = scopeFor(table, fighter).cell(move.to);
    return t("FRAY.Planner.moveTo", { x: Math.round(x), y: Math.round(y) });
  }
  const item = move.kind === "use" && move.item && itemOf({ items: itemsOf(draft).map(({ item }) => item) }, move.item);
  return item ? describeMove(move, item.name, wordsFor(table), item.kind) : describeMove(move, null, wordsFor(table));
}

function rowOf(draft: Draft, action: Action, slot: number, ahead: Preview | null) {
  const { table, fighter, state } = draft;
  const prospect = ahead?.judge(action.move);
  const branches = (["second", "backup"] as const).map((course) => {
    const move = action[course];
    const trial = { ...action, [course]: action.move };
    const isOpen = action.move.kind !== "hold" && !flawIn(table.fight, declaringWith(table, fighter), [trial]);
    return {
      course,
      name: t(`FRAY.Planner.${course}.name`),
      label: move && labelOf(draft, move),
      warning: move && ahead && !prospect?.isAllowed && warningOf(draft, ahead.judge(move)),
      add: !move && ahead && isOpen && t(`FRAY.Planner.${course}.add`, { number: slot + 1 }),
      isAsked: state.branch?.slot === slot && state.branch.course === course,
    };
  });
  return {
    slot,
    number: slot + 1,
    label: labelOf(draft, action.move),
    isSuggested: !!ahead && slot >= state.chosen.length,
    hit: prospect?.odds && percent(prospect.odds.hit),
    warning: prospect && warningOf(draft, prospect),
    branches,
  };
}

function statusOf(draft: Draft): { kind: string; text: string } {
  const { state, fighter } = draft;
  if (state.branch) return { kind: "asking", text: t(`FRAY.Planner.${state.branch.course}.ask`) };
  if (state.sending) return { kind: "sending", text: t("FRAY.Planner.status.sending") };
  if (state.isUnsent) {
    return {
      kind: "unsent",
      text: t(draft.isLastWord ? "FRAY.Planner.status.lastWord" : "FRAY.Planner.status.unsent"),
    };
  }
  if (isLockedOut(draft.table, fighter)) return { kind: "unsent", text: t("FRAY.Planner.status.unread") };
  if (fighter.state.slots === null) return { kind: "empty", text: t("FRAY.Planner.status.empty") };
  if (isDrafting(draft.table, fighter)) return { kind: "declared", text: t("FRAY.Planner.status.draft") };
  return {
    kind: "declared",
    text: t(state.chosen.length ? "FRAY.Planner.status.declared" : "FRAY.Planner.status.idle"),
  };
}

function audiencesOf({ table, fighter, audience }: Draft) {
  const open = audiencesOpenTo(table, fighter);
  return AUDIENCES.map((id) => ({
    id,
    ...audienceLabel(id),
    isCurrent: id === audience,
    isBarred: !open.includes(id),
  }));
}

export function plannerContext(draft: Draft) {
  const { table, fighter, state, actions } = draft;
  const who = whoContext(draft);
  const bar = barToDeclaring(table, game.user, fighter);
  if (bar) {
    const declared = state.isUnsent ? [] : actions;
    const rows = declared.map((action, slot) => rowOf(draft, action, slot, null));
    return {
      who,
      targets: null,
      moves: null,
      plan: { rows },
      status: { kind: "closed", text: bar.message },
      finish: null,
    };
  }

  const ahead = preview(table.fight, fighter, actions, (other) => knowsOf(table, game.user, other));
  const targets = targetsContext(draft, ahead.fight);
  const next = state.branch?.slot ?? nextSlot(state.chosen, draft.limit) ?? actions.length - 1;
  let moves;
  const rows = actions.map((action, slot) => {
    if (slot === next) moves = movesContext(draft, ahead);
    const row = rowOf(draft, action, slot, ahead);
    ahead.playNext();
    return row;
  });
  return {
    who,
    most: MOST,
    targets,
    moves: moves ?? movesContext(draft, ahead),
    plan: { rows, isOpen: true },
    status: statusOf(draft),
    finish: {
      audiences: audiencesOf(draft),
      canRepeat: canRepeat(table, fighter),
      canFinish: state.isUnsent || !!state.sending || fighter.state.slots !== null,
      isUnsent: state.isUnsent && !state.sending,
    },
  };
}
