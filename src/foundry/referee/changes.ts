// From what the rules did to their fighters, to the values that must change on the documents.
import type { Position } from "../../geometry/types.ts";
import type { Fighter } from "../../rules/fight.ts";
import { LOCATIONS } from "../../rules/location.ts";
import type { Profile } from "../../rules/profile.ts";
import { isFirstTwin } from "../../rules/twins.ts";
import {
  type Address,
  type Change,
  DEFEATED,
  isSame,
  POSITION,
  type SheetAddress,
  type Value,
} from "../data/journal.ts";
import type { Present } from "./reading.ts";
import { type Battlefield, pixelsOf, storedPosition } from "./scene.ts";
import type { Table } from "./table.ts";

/** The profile that the documents will give once a fighter's changes are written to them. */
export function profileAfter(before: Profile, fighter: Fighter): Profile {
  const { hp, wounds, items, readiedWards, hidden, defeated, x, y, elevation, purse, experience, bonusPoints } =
    fighter;
  // Only a character has a purse, and somewhere to keep its rewards.
  const earnings = before.purse === null ? {} : { purse, experience, bonusPoints };
  return { ...before, hp, wounds, items, readiedWards, hidden, defeated, x, y, elevation, ...earnings };
}

const HP = "system.hp.value";

const sheetValues = (profile: Profile): [string, Value][] => [
  [HP, profile.hp],
  ...LOCATIONS.map((location): [string, Value] => [`system.wounds.${location}`, profile.wounds[location]]),
  ["system.readiedWards", profile.readiedWards],
  ["system.purse", profile.purse ?? 0],
  ["system.experience", profile.experience],
  ["system.bonusPoints", profile.bonusPoints],
];

type Difference = Omit<Change, "fighter">;

function sheetDifferences(actor: SheetAddress, before: Profile, after: Profile): Difference[] {
  const values = sheetValues(after);
  const ofActor = sheetValues(before).map(([path, value], index): Difference => {
    const most = path === HP ? { most: before.maxHp } : {};
    return { at: { type: "Actor", actor }, path, before: value, after: values[index]?.[1] ?? value, ...most };
  });
  const ofItems = before.items.map(({ id, uses }, index): Difference => {
    const at = { type: "Item", actor, item: id } as const;
    return { at, path: "system.uses.value", before: uses ?? 0, after: after.items[index]?.uses ?? 0 };
  });
  return [...ofActor, ...ofItems];
}

/** What has changed of a fighter's token and of its row in the tracker. */
function tokenDifferences({ combatant, profile }: Present, after: Profile, field: Battlefield | null, walk?: Walk) {
  const differences: Difference[] = [];
  const { token } = combatant;
  const row: Address = { type: "Combatant", combatant: profile.id };
  const at: Address = { type: "Token", scene: token?.parent?.id ?? "", token: token?.id ?? "" };
  if (profile.hidden && !after.hidden) {
    differences.push({ at: row, path: "hidden", before: combatant.hidden, after: false });
    if (token) differences.push({ at, path: "hidden", before: token.hidden, after: false });
  }
  if (profile.defeated && !after.defeated) differences.push({ at: row, path: DEFEATED, before: true, after: false });
  if (field && token && walk) {
    const route = walk.path.map((position) => pixelsOf(field, position));
    const leap = walk.isLeap && ({ mustArrive: true } as const);
    differences.push({
      at,
      path: POSITION,
      before: storedPosition(token),
      after: pixelsOf(field, after),
      route,
      ...leap,
    });
  }
  return differences;
}

interface Walk {
  readonly path: readonly Position[];
  readonly isLeap: boolean;
}

function walksOn({ fight, events }: Table): Map<string, Walk> {
  const kickers = new Set(fight.fighters.flatMap(({ state }) => state.kickedBy));
  const walks = new Map<string, Walk>();
  for (const event of events) {
    if (event.type !== "moved") continue;
    walks.set(event.by, { path: [...(walks.get(event.by)?.path ?? []), ...event.path], isLeap: kickers.has(event.by) });
  }
  return walks;
}

/** Every value that playing on this table has changed. */
export function changesOn(table: Table): Change[] {
  const { reading, fight } = table;
  const walks = walksOn(table);
  return fight.fighters.flatMap((fighter) => {
    const { id } = fighter;
    const present = reading.present.get(id);
    const { at, profile } = reading.sheets.get(id)!;
    const differences = [
      ...(at && isFirstTwin(fighter) ? sheetDifferences(at, profile, profileAfter(profile, fighter)) : []),
      ...(present ? tokenDifferences(present, fighter, reading.battlefield, walks.get(id)) : []),
    ];
    return differences.flatMap((one) => (isSame(one.before, one.after) ? [] : { fighter: id, ...one }));
  });
}

/** The result of a change on a value that is no longer what it was: a number moves by the same amount. */
export function rebased({ before, after, most = Infinity }: Change, current: Value): Value {
  const isNumber = typeof before === "number" && typeof after === "number" && typeof current === "number";
  return isNumber ? Math.max(0, Math.min(current + after - before, Math.max(most, current))) : after;
}
