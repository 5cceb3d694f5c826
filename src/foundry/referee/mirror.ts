// Foundry's own round, turn and initiative. Players can write those, so they only ever mirror the fight's.
import { fightData } from "../data/fight.ts";
import { glanceAt, readPage, type StoredPages } from "../data/pages.ts";
import { firstTurn } from "./turns.ts";

type Compare = (a: Combatant.Implementation, b: Combatant.Implementation) => number;

/** This round's order, and then everyone who has no part in it, by name. */
function inOrder(order: readonly string[]): Compare {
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
    last = { page: pages.order, compare: inOrder(readPage(pages, "order") ?? []) };
  return last.compare;
}

/** Foundry's round and turn for these pages. While a hidden fighter is up, it is the turn of the next in sight. */
export function coreTurn(combat: Combat.Implementation, pages: StoredPages): { round: number; turn: number | null } {
  const { round = 0, pass = 0, turn = null } = readPage(pages, "state") ?? {};
  const order = readPage(pages, "order") ?? [];
  const takers = order.map((id) => {
    const { hidden, state = {} } = glanceAt(pages, id) ?? {};
    return { id, hidden, state };
  });
  const next = firstTurn(takers, { pass, turn })?.fighter.id ?? "";
  const place = order.filter((id) => combat.combatants.has(id)).indexOf(next);
  return { round, turn: place < 0 ? null : place };
}
