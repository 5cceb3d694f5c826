// A horde is named after what players can read on its tokens, never after the actor behind them.
import type { Fight, Fighter } from "../../../rules/model/fight.ts";
import { t } from "../../platform/i18n.ts";

/** Leaves room for the rest of a horde's name within what a ruling may carry. */
const LONGEST_NAME = 150;

/** What tells like tokens apart, as in "Goblin 2", "Goblin (2)" or "Goblin #2". */
const NUMBERING = /[\s#(-]{0,3}\d{1,6}\)?$/;

/** The words that all of these fighters' names have, such as "Goblin" for "Sly Goblin" and "Goblin 2". */
export function sharedName(fighters: readonly Pick<Fighter, "name">[]): string {
  const [first = [], ...rest] = fighters.map(({ name }) => name.replace(NUMBERING, "").split(/\s+/));
  const shared = first.filter((word) => rest.every((words) => words.includes(word)));
  return shared.join(" ").trim().slice(0, LONGEST_NAME);
}

/** A name that no horde of other fighters has. Hidden hordes have their own, or a gap in the numbers would tell. */
export function nameFor({ hordes }: Fight, members: readonly Fighter[]): string {
  const seen = members.filter(({ hidden }) => !hidden);
  const kind = sharedName(seen.length > 0 ? seen : members);
  const name = t(`FRAY.Horde.Name.${seen.length > 0 ? "seen" : "hidden"}.${kind ? "alike" : "mixed"}`, { name: kind });
  const chosen = new Set(members);
  const isTaken = (wanted: string) => hordes.get(wanted)?.some((member) => !chosen.has(member));
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name} ${number}`;
  return free;
}
