// Twins are fighters with one sheet between them: one pool of hit points, one purse and one set of uses.
import type { Fighter } from "./fight.ts";

/** Gives a fighter's twins what its sheet now holds. Their items become the same objects, so a use is spent for all. */
export function shareSheet({ twins, hp, wounds, items, purse, experience, bonusPoints }: Fighter): void {
  for (const twin of twins) Object.assign(twin, { hp, wounds, items, purse, experience, bonusPoints });
}

/** Tells each fighter who its twins are. Where they disagree about their sheet, the last in the roster is right. */
export function pairTwins(fighters: readonly Fighter[]): void {
  const bySheet = new Map<string, Fighter[]>();
  for (const fighter of fighters) {
    const { sheet } = fighter;
    if (sheet !== undefined) bySheet.set(sheet, [fighter, ...(bySheet.get(sheet) ?? [])]);
  }
  for (const sharing of bySheet.values()) {
    for (const fighter of sharing) fighter.twins = sharing.filter((other) => other !== fighter);
    shareSheet(sharing[0]!);
  }
}

/** Whether this is the one of its twins that stands for their sheet, so that it is counted once. */
export const isFirstTwin = ({ twins, rank }: Fighter): boolean => twins.every((twin) => twin.rank > rank);
