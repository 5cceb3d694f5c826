import { ITEM_DEFAULTS } from "../../src/rules/model/item.ts";

export const item = (name, kind = "melee", id = name) => ({ ...ITEM_DEFAULTS, id, name, kind, rating: 60 });

/** A scope whose names are its ids, as in a fight file. */
export const scopeOf = (names, items = [], more = {}) => ({
  fighters: names.map((name) => ({ id: name, name })),
  items,
  place: (cell) => cell,
  cell: (to) => to,
  ...more,
});

export const use = (key, ...targets) => ({ kind: "use", item: key, targets });
