import { FORMULA_LIMITS, isPastLimits, parseFormula } from "../rules/formula.ts";
import { type Effect, type Item, ITEM_DEFAULTS, ITEM_KINDS, SAVES, WARDS } from "../rules/item.ts";
import { ratingOf } from "../rules/rating.ts";
import { fail } from "./error.ts";
import { count, decimal, type Field, flag, membersOf, name, oneOf, orNone, text, whole } from "./field.ts";
import { decidingKey, keysOf, missing } from "./keys.ts";
import { LIMITS } from "./limits.ts";
import { Spellings } from "./spellings.ts";

/** Foundry's notation is wider than the seeded dice's: it has other dice, brackets, products and references. */
const WIDER_NOTATION = /(?:d[1-9(]|\dd[cf]|@\w|\d\s*[*/.[)]).*(?<![-+*/(])$/is;

/** A formula that only scripted dice can answer is accepted, but a slip of the hand is not. */
export function formula(field: Field): string {
  const value = name(field);
  if (isPastLimits(value)) fail(field, "formulaTooBig", FORMULA_LIMITS);
  if (parseFormula(value)) return value.toLowerCase().replaceAll(/\s/g, "");
  return WIDER_NOTATION.test(value) ? value : fail(field, "notFormula", { value });
}

const effectKind = oneOf(["lostRounds", "modifier", "text"]);
const lostRoundsKeys = keysOf({ kind: effectKind, rounds: count });
const modifierKeys = keysOf({ kind: effectKind, text, amount: whole(), rounds: count });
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
  rating: whole(),
  score: whole(1, 20),
  damage: orNone(formula),
  heal: orNone(formula),
  ward: orNone(oneOf(WARDS)),
  effect: orNone(effect),
  helpful: flag,
  save: oneOf(SAVES),
  range: decimal(0, LIMITS.number),
  targets: orNone(whole(1)),
  scroll: flag,
  backfire: whole(0, 100),
  uses: orNone(count),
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
  return membersOf(field, LIMITS.items).map((member) => {
    const one = item(member);
    if (ids.find(one.id) !== undefined) fail(member, "repeatedId", { value: one.id });
    ids.settle(one.id);
    return one;
  });
}
