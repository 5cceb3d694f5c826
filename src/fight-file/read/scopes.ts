// What the names in a file's declarations refer to. A file's ids always work, and so do names that are not in doubt.
import type { Point } from "../../geometry/types.ts";
import type { Scope } from "../../notation/scope.ts";
import { loosest } from "../../notation/spelling.ts";
import type { Item } from "../../rules/model/item.ts";
import type { Action, Move } from "../../rules/model/moves.ts";
import type { Named } from "../fight-file.ts";
import type { Cast } from "./cast.ts";

/** A `move` keeps its column and row until it is declared, since the place depends on the fighter's span by then. */
export const asTyped = (cell: Point): Point => cell;

/** The same actions with each of their moves changed. */
export const mapMoves = (actions: readonly Action[], change: (move: Move) => Move): Action[] =>
  actions.map(({ move, second, backup }) => ({
    move: change(move),
    ...(second && { second: change(second) }),
    ...(backup && { backup: change(backup) }),
  }));

/** One item for each key that a move may hold, with that key as both its id and its name. */
export function itemsByKey(items: readonly Item[], keys: (item: Item) => string[]): Item[] {
  const keyed = items.flatMap((item) => keys(item).map((key) => [key, { ...item, id: key, name: key }] as const));
  return [...new Map(keyed).values()];
}

function fightersOf(cast: Cast): Scope["fighters"] {
  const ids = [...cast.forms.keys()].map((id) => ({ id, name: id }));
  const taken = new Set(ids.map(({ id }) => loosest(id)));
  const names = [...cast.forms.values()].flatMap((forms) => forms.slice(0, 1));
  return [...names.filter(({ name }) => !taken.has(loosest(name))).map(({ id, name }) => ({ id, name })), ...ids];
}

/** The scopes to try in turn for a fighter or a horde. A member may name an item that only others of its horde carry. */
export function scopesOf(cast: Cast): (by: Named) => Scope[] {
  const fighters = fightersOf(cast);
  const known = new Map<string, Scope[]>();

  function own(by: Named): Scope[] {
    let scopes = known.get(by.name);
    if (scopes) return scopes;
    const items = cast.idsOf(by).flatMap((id) => cast.formsOf(id).flatMap((form) => form.items));
    const lists = [itemsByKey(items, ({ id, name }) => [id, name]), itemsByKey(items, ({ id }) => [id])];
    known.set(by.name, (scopes = lists.map((list) => ({ fighters, items: list, place: asTyped }))));
    return scopes;
  }

  return (by) => {
    if (by.kind !== "fighter") return own(by);
    return [by, ...cast.hordesOf(by.name)].flatMap(own).map((scope) => ({ ...scope, self: by.name }));
  };
}
