import type { Ground } from "../geometry/ground.ts";
import { SURROUNDINGS } from "../rules/crowding.ts";
import { WARDS } from "../rules/item.ts";
import { type ByLocation, everywhere, LOCATIONS } from "../rules/location.ts";
import { DEFEND_ORDERS, DIVE_ORDERS, type Orders, type Profile, PROFILE_DEFAULTS } from "../rules/profile.ts";
import { SIZES, SPANS } from "../rules/size.ts";
import type { Entry } from "../rules/state.ts";
import { count, decimal, type Field, flag, listOf, name, oneOf, orNone, whole } from "./field.ts";
import { keysOf, type Readers } from "./keys.ts";
import { LIMITS } from "./limits.ts";
import { coordinate, point } from "./read-map.ts";
import { formula, items } from "./read-item.ts";

const locationKeys = keysOf(Object.fromEntries(LOCATIONS.map((location) => [location, count])) as Readers<ByLocation>);

const byLocation = (field: Field): ByLocation => ({ ...everywhere(0), ...locationKeys(field) });

/** A team or a horde may be called "none". */
const nameOrEmpty = orNone(name, /^(?!)/);

export const ENTRY_KEYS: Readers<Entry> = {
  team: nameOrEmpty,
  horde: nameOrEmpty,
  captain: flag,
  absent: flag,
  feeWaived: flag,
  surroundings: orNone(oneOf(SURROUNDINGS)),
};

export const ENTRY_DEFAULTS: Entry = {
  team: null,
  horde: null,
  captain: false,
  absent: false,
  feeWaived: false,
  surroundings: null,
};

export const SHEET_KEYS = {
  id: name,
  name,
  sheet: name,
  at: point,
  elevation: coordinate,
  hp: count,
  maxHp: count,
  agility: whole(),
  save: whole(),
  size: oneOf(SIZES),
  span: decimal(0.1, LIMITS.span),
  speed: decimal(0, LIMITS.speed),
  initiative: formula,
  actions: whole(0, LIMITS.actions),
  armour: (field: Field) => (field.node.text ? everywhere(count(field)) : byLocation(field)),
  wounds: byLocation,
  flies: flag,
  xp: count,
  vantage: count,
  purse: orNone(whole()),
  experience: whole(),
  bonusPoints: whole(),
  readiedWards: listOf(oneOf(WARDS)),
  hidden: flag,
  defeated: flag,
  defend: oneOf(DEFEND_ORDERS),
  dive: oneOf(DIVE_ORDERS),
  diveFor: listOf(name, LIMITS.fighters),
  retarget: flag,
  items,
};

/** What a file says of a fighter, apart from its entry. */
export type Sheet = { [Key in keyof typeof SHEET_KEYS]?: ReturnType<(typeof SHEET_KEYS)[Key]> };

const ORDERS: Orders = { defend: "never", dive: "never", diveFor: [], retarget: false };

/** The fighter of whom a file says only this much. */
export const plainProfile = (id: string, hp: number): Profile => ({
  ...PROFILE_DEFAULTS,
  id,
  name: id,
  hp,
  maxHp: hp,
  x: 0,
  y: 0,
  elevation: 0,
  span: SPANS[PROFILE_DEFAULTS.size],
  armour: everywhere(0),
  wounds: everywhere(0),
  orders: ORDERS,
  items: [],
});

/** A profile with a sheet written over it. A new size brings its own span, and a new span keeps the fighter's cell. */
export function withSheet(profile: Profile, sheet: Sheet, ground: Ground | null): Profile {
  const { orders } = profile;
  const {
    at,
    actions: actionLimit = profile.actionLimit,
    span = sheet.size ? SPANS[sheet.size] : profile.span,
    defend = orders.defend,
    dive = orders.dive,
    diveFor = orders.diveFor,
    retarget = orders.retarget,
    ...rest
  } = sheet;
  const corner = ground && (at || span !== profile.span) && ground.cornerAt(at ?? ground.cellOf(profile), span);
  return { ...profile, ...rest, ...corner, span, actionLimit, orders: { defend, dive, diveFor, retarget } };
}
