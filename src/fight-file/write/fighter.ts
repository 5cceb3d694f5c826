import type { Ground } from "../../geometry/ground.ts";
import { type ByLocation, everywhere } from "../../rules/harm/hit-locations.ts";
import { type Item, ITEM_DEFAULTS } from "../../rules/model/item.ts";
import { type Profile, SPANS } from "../../rules/model/profile.ts";
import type { EntryTerms } from "../../rules/model/state.ts";
import { ENTRY_DEFAULTS, plainProfile, SHEET_KEYS } from "../read/fighter.ts";
import type { Starter } from "../recording.ts";
import type { Names } from "./names.ts";

export type Written = Record<string, unknown>;

/** The keys of `now` whose values are not those of `before`. */
export function changed(now: object, before: object): Written {
  const old = new Map(Object.entries(before));
  return Object.fromEntries(
    Object.entries(now).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(old.get(key))),
  );
}

function writeItem(item: Item, id: string): Written {
  const { name, kind, rating, damage, heal, ward, effect, save, range, maxTargets, scroll, backfire, uses } = item;
  const does = { damage, heal, ward, effect, helpful: item.helpful ?? null, save };
  return changed(
    { id, name, kind, rating, ...does, range, targets: maxTargets, scroll, backfire, uses },
    { ...ITEM_DEFAULTS, name: id, targets: null, uses: scroll ? 1 : null },
  );
}

const writeLocations = (values: ByLocation): Written => changed(values, everywhere(0));

/** Every key of a fighter's sheet, as a file gives it. */
function sheetOf(profile: Profile, ground: Ground | null, names: Names): Written {
  const cell = ground?.cellOf(profile);
  const { armour, orders } = profile;
  const all: Written = {
    ...profile,
    ...orders,
    sheet: names.sheet(profile.sheet),
    at: cell && [cell.x, cell.y],
    actions: profile.actionLimit,
    armour: new Set(Object.values(armour)).size === 1 ? armour.head : writeLocations(armour),
    wounds: writeLocations(profile.wounds),
    diveFor: orders.diveFor.flatMap(names.fighterCalled),
    items: profile.items.map((item) => writeItem(item, names.item(profile.id, item))),
  };
  return Object.fromEntries(Object.keys(SHEET_KEYS).map((key) => [key, all[key]]));
}

/** What a file must say to turn one profile into another. */
export function writeEdit(now: Profile, before: Profile, ground: Ground | null, names: Names): Written {
  const span = now.size === before.size ? before.span : SPANS[now.size];
  return changed(sheetOf(now, ground, names), { ...sheetOf(before, ground, names), span });
}

export const writeEntry = (entry: Partial<EntryTerms>, names: Names): Partial<EntryTerms> => ({
  ...entry,
  ...(typeof entry.team === "string" && { team: names.team(entry.team) }),
  ...(typeof entry.horde === "string" && { horde: names.horde(entry.horde) }),
});

export function writeFighter({ profile, entry }: Starter, ground: Ground | null, names: Names): Written {
  const id = names.fighter(profile.id);
  const { name, ...sheet } = writeEdit(profile, { ...plainProfile(profile.id, profile.hp), name: id }, ground, names);
  const { team, horde, captain, absent, feeWaived, surroundings } = entry;
  const terms = changed(writeEntry({ team, horde, captain, absent, feeWaived, surroundings }, names), ENTRY_DEFAULTS);
  return { id, name, ...terms, at: sheetOf(profile, ground, names).at, hp: profile.hp, ...sheet };
}
