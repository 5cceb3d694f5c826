// The part of a card that depends on how its fight stands now, and what its buttons do.
import { mayOverrule } from "../../../rules/turn.ts";
import type { Card } from "../../data/card.ts";
import { rewindPoints } from "../../referee/rewind.ts";
import type { Table } from "../../referee/table.ts";
import { bindPrompts } from "../prompts/bind.ts";
import { promptsContext } from "../prompts/context.ts";
import { bindChoices } from "../prompts/press.ts";
import { editAwards, owedAwards } from "./awards.ts";
import { refusalKey } from "./rows.ts";

export type Controls = ReturnType<typeof controlsOf>;

/** Every card in the log asks after each change, so the journal is read once for them all. */
const rewindable = new WeakMap<Table, Set<number>>();

function mayRewind(table: Table, { entry }: Card): boolean {
  const entries = rewindable.get(table) ?? new Set(rewindPoints(table.reading.combat).map((point) => point.entry));
  rewindable.set(table, entries);
  return entries.has(entry);
}

function allowableOn({ fight, desk }: Table, { round, lines }: Card): string[] {
  if (round !== fight.state.round || desk.until !== null) return [];
  return lines.flatMap(({ event }) => {
    if (event.type !== "refused") return [];
    const fighter = fight.byId.get(event.by);
    return fighter && mayOverrule(fight, fighter, event.slot) ? [refusalKey(event)] : [];
  });
}

/** Plain data, so a card is redrawn only when this changes. */
export function controlsOf(card: Card, table: Table | null) {
  const open = table?.desk.card?.id === card.id ? table : null;
  const gmTable = game.user.isGM ? table : null;
  return {
    asking: open && open.desk.prompts.length > 0 ? promptsContext(open) : null,
    owed: open && card.kind === "closing" ? owedAwards(open) : null,
    allowable: gmTable ? allowableOn(gmTable, card) : [],
    mayRewind: !!gmTable && mayRewind(gmTable, card),
  };
}

async function act(combat: Combat.Implementation, card: Card, choice: string): Promise<unknown> {
  if (choice === "rewind") return combat.rewind(card.entry);
  if (choice === "edit") return editAwards(combat);
  if (choice === "pay") return combat.nextTurn();
  const [fighter = "", slot] = choice.split(":");
  return combat.rule({ kind: "allow", fighters: [fighter], slot: Number(slot) });
}

export function bindControls(element: HTMLElement, combat: Combat.Implementation, card: Card): void {
  bindPrompts(element, combat);
  bindChoices(element.querySelectorAll("button.fray-control"), card.id, (choice) => act(combat, card, choice));
}
