import { ratingOf } from "../../rules/dice/check.ts";
import { isPastLimits, looksLikeFormula, parseFormula } from "../../rules/dice/formula.ts";
import { FORMULA_BOUNDS, ITEM_BOUNDS, MOST } from "../../rules/model/bounds.ts";
import { type Effect, type Item, ITEM_DEFAULTS, ITEM_KINDS, SAVES, WARDS } from "../../rules/model/item.ts";
import { fail } from "../error.ts";
import { Spellings } from "./cast.ts";
import {
  decidingKey,
  decimal,
  type Field,
  flag,
  keysOf,
  membersOf,
  missing,
  name,
  oneOf,
  orNone,
  text,
  whole,
} from "./fields.ts";

/** A formula that only scripted dice can answer is accepted, but a slip of the hand is not. */
export function formula(field: Field): string {
  const value = name(field);
  if (isPastLimits(value)) fail(field, "formulaTooBig", FORMULA_BOUNDS);
  if (parseFormula(value)) return value.toLowerCase().replaceAll(/\s/g, "");
  return looksLikeFormula(value) ? value : fail(field, "notFormula", { value });
}

const effectKind = oneOf(["lostRounds", "modifier", "text"]);
const rounds = whole(ITEM_BOUNDS.effectRounds);
const lostRoundsKeys = keysOf({ kind: effectKind, rounds });
const modifierKeys = keysOf({ kind: effectKind, text, amount: whole(ITEM_BOUNDS.effectAmount), rounds });
const textKeys = keysOf({ kind: effectKind, text });

function effect(field: Field): Effect {
  if (!field.node.pairs) return { kind: "text", text: text(field) };
  const kind = effectKind(decidingKey(field, "kind"));
  if (kind === "text") return { text: "", ...textKeys(field), kind };
  if (kind === "lostRounds") return { rounds: 1, ...lostRoundsKeys(field), kind };
  const { amount = missing(field, "amount"), ...rest } = modifierKeys(field);
  return { text: "", rounds: 1, ...rest, amount, kind };
}

const itemKeys = keysOf({
  id: name,
  name,
  kind: oneOf(ITEM_KINDS),
  rating: whole(ITEM_BOUNDS.rating),
  score: whole(ITEM_BOUNDS.score),
  damage: orNone(formula),
  heal: orNone(formula),
  ward: orNone(oneOf(WARDS)),
  effect: orNone(effect),
  helpful: flag,
  save: oneOf(SAVES),
  range: decimal(ITEM_BOUNDS.range),
  targets: orNone(whole(ITEM_BOUNDS.maxTargets)),
  scroll: flag,
  backfire: whole(ITEM_BOUNDS.backfire),
  uses: orNone(whole(ITEM_BOUNDS.uses)),
});

function item(field: Field): Item {
  const { id = missing(field, "id"), kind = missing(field, "kind"), score, targets = null, ...rest } = itemKeys(field);
  if (score !== undefined && rest.rating !== undefined) fail(field, "bothKeys", { first: "rating", second: "score" });
  const rating = score === undefined ? (rest.rating ?? missing(field, "rating")) : ratingOf(score);
  const magic = (["heal", "ward", "helpful", "scroll"] as const).find((key) => rest[key]);
  if (magic && kind !== "spell") fail(field, "onlySpells", { key: magic });
  return { ...ITEM_DEFAULTS, id, name: id, kind, uses: rest.scroll ? 1 : null, ...rest, rating, maxTargets: targets };
}

export function items(field: Field): Item[] {
  const ids = new Spellings();
  return membersOf(field, MOST.items).map((member) => {
    const one = item(member);
    if (ids.find(one.id) !== undefined) fail(member, "repeatedId", { value: one.id });
    ids.register(one.id);
    return one;
  });
}
