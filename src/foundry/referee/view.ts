// The fight as this browser's screens see it: read once, and again only when something that it is read from changes.
import { committed } from "../../rules/declaration.ts";
import type { Fighter } from "../../rules/fight.ts";
import type { Action } from "../../rules/moves.ts";
import type { Words } from "../../wording/words.ts";
import { fightData } from "../data/fight.ts";
import { t, wordsWith } from "../data/words.ts";
import { isFromNewerFray } from "./reading.ts";
import { isOnSideOf, knowsOf } from "./rights.ts";
import { isDrafting, isUnread, readTable, type Table } from "./table.ts";
import { nextTurnIn } from "./turns.ts";
import { onDocumentChange } from "./watch.ts";

let views = new WeakMap<Combat.Implementation, { head: number; table: Table }>();
const listeners: (() => void)[] = [];

/** Shared by every screen, so never to be changed. Null for a fight stored by a newer Fray. */
export function viewOf(combat: Combat.Implementation): Table | null {
  const { head } = fightData(combat);
  let view = views.get(combat);
  if (view?.head !== head) {
    if (isFromNewerFray(combat)) return null;
    view = { head, table: readTable(combat) };
    views.set(combat, view);
  }
  return view.table;
}

/** Calls back whenever a view may have changed, which can be many times in a row. */
export const onViewChange = (listener: () => void): void => void listeners.push(listener);

export function refreshViews(): void {
  views = new WeakMap();
  for (const listener of listeners) listener();
}

export function watchViews(): void {
  onDocumentChange(refreshViews);
}

/** The fighters whose declarations opponents may see by now, unless those are secret. */
export const committedIn = (table: Table): Set<Fighter> =>
  new Set(committed(table.fight, (fighter) => isDrafting(table, fighter)));

/** Tells of any fighter this round's declaration, or null if it has none that this user may read. */
export function declarationsIn(table: Table): (fighter: Fighter) => readonly Action[] | null {
  const isCommitted = committedIn(table);
  return (fighter) => {
    if (fighter.state.slots === null || isUnread(fighter) || !knowsOf(table, game.user, fighter)) return null;
    return isCommitted.has(fighter) || isOnSideOf(table, game.user, fighter) ? fighter.plan : null;
  };
}

/** The next turn, as far as this user knows. */
export const turnShownIn = (table: Table) => nextTurnIn(table.fight, (fighter) => knowsOf(table, game.user, fighter));

/** Words in which a fighter that this user does not know of has no name. */
export const wordsFor = (table: Table): Words =>
  wordsWith((id) => {
    const fighter = table.fight.byId.get(id);
    return fighter && knowsOf(table, game.user, fighter) ? fighter.name : t("FRAY.Table.someone");
  });
