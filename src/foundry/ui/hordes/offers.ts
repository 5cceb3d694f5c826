// Which creatures could be fighting as one horde.
import { type Fighter, isStanding } from "../../../rules/fight.ts";
import { combatantOf, type Table } from "../../referee/table.ts";
import { sharedName } from "./names.ts";

interface Offer {
  /** What its creatures are called. */
  readonly name: string;
  readonly ids: readonly string[];
  /** The horde of their kind that they would join. Null if there is none yet. */
  readonly horde: string | null;
}

/** The creatures that the GM would rather keep apart. */
const declined = new Set<string>();

export const keepApart = (ids: readonly string[]): void => ids.forEach((id) => declined.add(id));

/** The actor that a fighter's token was made from. */
const baseActorOf = (table: Table, id: string) => game.actors.get(combatantOf(table, id)?.actorId ?? "");

/** The standing creatures of each base actor and team. Hidden ones are kept apart, as they declare in secret. */
function kindsIn(table: Table): Fighter[][] {
  const kinds = new Map<string, Fighter[]>();
  for (const fighter of table.fight.fighters) {
    const actor = baseActorOf(table, fighter.id);
    if (!fighter.team || !isStanding(fighter) || String(actor?.type) !== "creature") continue;
    const key = [actor?.id, fighter.hidden, fighter.team.id].join();
    if (!kinds.get(key)?.push(fighter)) kinds.set(key, [fighter]);
  }
  return [...kinds.values()];
}

/** Like creatures in no horde: either newcomers who could join one, or those who could form their own. */
export function offersIn(table: Table, areJoining: boolean): Offer[] {
  if (!table.fight.specs.hordes) return [];
  return kindsIn(table).flatMap((kind) => {
    const members = kind.filter(({ state }) => state.horde !== null);
    const horde = members[0]?.state.horde ?? null;
    // To join would put one who goes by another name under the horde's.
    const name = sharedName(members);
    const looksAlike = (one: Fighter) => !name || !!sharedName([one, { name }]);
    const loose = kind.filter((one) => one.state.horde === null && !declined.has(one.id) && looksAlike(one));
    const ids = loose.map(({ id }) => id);
    const isOffered = areJoining ? horde !== null && ids.length > 0 : horde === null && ids.length > 1;
    return isOffered ? [{ name: sharedName(loose) || (baseActorOf(table, ids[0] ?? "")?.name ?? ""), ids, horde }] : [];
  });
}

export const declineOffers = (table: Table, areJoining: boolean): void =>
  keepApart(offersIn(table, areJoining).flatMap(({ ids }) => ids));
