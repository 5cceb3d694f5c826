// Whose turn it is for those who do not know of hidden fighters, and Foundry's own round and turn, which mirror that.
import type { Fight, Fighter } from "../../rules/model/fight.ts";
import { inOrder } from "../../rules/model/roster.ts";
import type { FightState, Slot } from "../../rules/model/state.ts";
import { fightData } from "../data/fight.ts";
import { peekFighterPage, readPage, type StoredPages } from "../data/pages.ts";

interface Taker {
  readonly hidden?: boolean;
  readonly state: { readonly slots?: readonly Slot[] | null };
}

/** The turn that is up or, if that is passed over, the first after it. Null when the round has no more. */
function firstTurn<One extends Taker>(
  order: readonly One[],
  { pass, turn }: Pick<FightState, "pass" | "turn">,
  counts: (one: One) => boolean = ({ hidden }) => !hidden,
): { fighter: One; pass: number } | null {
  if (turn === null) return null;
  const up = order[turn];
  if (up && counts(up)) return { fighter: up, pass };
  const passes = Math.max(...order.map(({ state }) => state.slots?.length ?? 0));
  for (let at = pass; at < passes; at++) {
    const fighter = order
      .slice(at === pass ? turn : 0)
      .find((one) => counts(one) && one.state.slots?.[at] === "planned");
    if (fighter) return { fighter, pass: at };
  }
  return null;
}

/** The next turn of a fighter who is in sight, or else of one who `counts`. */
export const nextTurnIn = (fight: Fight, counts?: (fighter: Fighter) => boolean) =>
  firstTurn(inOrder(fight), fight.state, counts);

type Compare = (a: Combatant.Implementation, b: Combatant.Implementation) => number;

/** This round's order, and then everyone who has no part in it, by name. */
function comparerFor(order: readonly string[]): Compare {
  const places = new Map(order.map((id, place) => [id, place]));
  const placeOf = ({ id }: Combatant.Implementation) => places.get(id ?? "") ?? order.length;
  return (a, b) =>
    placeOf(a) - placeOf(b) ||
    (a.name ?? "").localeCompare(b.name ?? "", "en", { numeric: true }) ||
    (a.id ?? "").localeCompare(b.id ?? "", "en");
}

let last: { page: string | null | undefined; compare: Compare } | undefined;

/** How a fight's combatants are sorted into Foundry's `turns`. */
export function turnOrder(combat: Combat.Implementation): Compare {
  const pages = fightData(combat).storedPages;
  if (!last || last.page !== pages.order)
    last = { page: pages.order, compare: comparerFor(readPage(pages, "order") ?? []) };
  return last.compare;
}

/**
 * Foundry's round and turn for these pages. Players can write those, so they are never read back. While a hidden fighter
 * is up, it is the turn of the next in sight.
 */
export function coreTurn(combat: Combat.Implementation, pages: StoredPages): { round: number; turn: number | null } {
  const { round = 0, pass = 0, turn = null } = readPage(pages, "state") ?? {};
  const order = readPage(pages, "order") ?? [];
  const takers = order.map((id) => {
    const { hidden, state = {} } = peekFighterPage(pages, id) ?? {};
    return { id, hidden, state };
  });
  const next = firstTurn(takers, { pass, turn })?.fighter.id ?? "";
  const place = order.filter((id) => combat.combatants.has(id)).indexOf(next);
  return { round, turn: place < 0 ? null : place };
}
