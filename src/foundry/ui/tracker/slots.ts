// A row's actions: how many are left, and what each is. In a horde `lead` gives the plan, but all members are counted.
import { actionsLeft } from "../../../rules/model/action-economy.ts";
import { type Fighter, isStanding } from "../../../rules/model/fight.ts";
import type { Action } from "../../../rules/model/moves.ts";
import { canAct } from "../../../rules/model/roster.ts";
import { describeAction } from "../../../wording/moves.ts";
import { t } from "../../platform/i18n.ts";
import type { FightSnapshot } from "../../snapshot/snapshot.ts";
import { wordsFor } from "../../snapshot/view.ts";

const countedWith = ({ fight }: FightSnapshot, lead: Fighter, fighters: readonly Fighter[]): Fighter[] =>
  fighters.filter((one) => one === lead || (isStanding(one) && canAct(fight, one) && !!one.state.slots?.length));

export function pipsOf(snapshot: FightSnapshot, lead: Fighter, fighters: readonly Fighter[]) {
  const total = lead.state.slots?.length ?? 0;
  if (total === 0 || snapshot.fight.state.outcome) return null;
  const most = actionsLeft(lead);
  const least = Math.min(most, ...countedWith(snapshot, lead, fighters).map(actionsLeft));
  const range = { least, most, total };
  return {
    text:
      least < most ? t("FRAY.Tracker.actionsLeftRange", range) : t("FRAY.Tracker.actionsLeft", { left: most, total }),
    each: Array.from({ length: total }, (_, at) => (at < least ? "left" : at < most ? "some" : "")),
  };
}

/** An action is still to come while anyone has it planned, and is spent only when all have spent it. */
function slotAt(fighters: readonly Fighter[], at: number, { move }: Action) {
  const slots = fighters.flatMap(({ state }) => state.slots?.[at] ?? []);
  const count = slots.filter((slot) => slot === "held").length;
  if (slots.includes("planned") || (move.kind === "hold" && count === slots.length)) return { slot: "planned" };
  if (count === 0) return { slot: "spent" };
  return { slot: "held", note: count < slots.length ? t("FRAY.Tracker.heldBy", { count }) : t("FRAY.Tracker.held") };
}

export function declarationOf(
  snapshot: FightSnapshot,
  lead: Fighter,
  fighters: readonly Fighter[],
  plan: readonly Action[] | null,
  isCommitted: boolean,
) {
  const { slots } = lead.state;
  if (!slots || !isStanding(lead) || snapshot.fight.state.outcome) return [];
  if (slots.length === 0) return [{ text: t("FRAY.Tracker.noActions") }];
  // Until its turn to be shown, an open plan and a secret one look alike.
  if (!plan && !isCommitted && snapshot.fight.specs.declaration === "ordered")
    return [{ text: t("FRAY.Tracker.notShownYet") }];
  if (!plan) return [{ text: t("FRAY.Tracker.secret"), isSecret: true }];
  const words = wordsFor(snapshot);
  const counted = countedWith(snapshot, lead, fighters);
  const lines: { text: string; slot: string; note?: string; times: number }[] = [];
  for (const [at, action] of plan.entries()) {
    const text = describeAction(action, lead.items, words);
    const { slot, note } = slotAt(counted, at, action);
    const last = lines.at(-1);
    if (last?.text === text && last.slot === slot && last.note === note) last.times++;
    else lines.push({ text, slot, note, times: 1 });
  }
  return lines;
}
