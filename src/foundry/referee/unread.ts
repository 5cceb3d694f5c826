// Secrets that a GM's browser cannot open, because it is newer than they are.
import type { Fighter } from "../../rules/fight.ts";
import { list, t } from "../data/words.ts";
import { ownKeys, publicKeysOf } from "./keys.ts";
import { speaksFor } from "./rights.ts";
import { isUnread, planOf, type Table } from "./table.ts";

function isSealedTo(table: Table, fighter: Fighter, keys: readonly (string | undefined)[]): boolean {
  const plan = planOf(table, fighter);
  return !!plan && "sealed" in plan && plan.sealed.locks.some(({ to }) => keys.includes(to));
}

/** Those with actions still to come that this browser has not read. */
export const unreadIn = ({ fight }: Table): Fighter[] =>
  fight.state.outcome ? [] : fight.fighters.filter((one) => isUnread(one) && one.state.slots?.includes("planned"));

/** Whether this browser has no key to a fighter's secret, as against not having opened it yet. */
export const isLockedOut = (table: Table, fighter: Fighter): boolean =>
  isUnread(fighter) && !isSealedTo(table, fighter, [ownKeys()?.publicKey]);

/** Says that a fighter's secret cannot be opened here, and who could let this browser in, if anyone could. */
export function describeUnread(table: Table, fighter: Fighter): string {
  const name = (table.fight.specs.hordes && fighter.state.horde) || fighter.name;
  const canOpen = (user: User.Implementation) =>
    speaksFor(table, user, fighter) && isSealedTo(table, fighter, publicKeysOf(user));
  const users = game.users.filter((user) => user !== game.user && canOpen(user)).map((user) => user.name);
  return t(users.length > 0 ? "FRAY.Unread.waits" : "FRAY.Unread.lost", { name, users: list(users) });
}
