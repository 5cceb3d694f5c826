export const WEAPON_KINDS = ["melee", "missile", "kick"] as const;
export const ITEM_KINDS = [...WEAPON_KINDS, "spell"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export const SAVES = ["none", "half", "negates"] as const;
type Save = (typeof SAVES)[number];

export const WARDS = ["shield", "sanctuary"] as const;
export type Ward = (typeof WARDS)[number];

/** What a hit does besides damage. */
export type Effect =
  | { kind: "lostRounds"; rounds: number }
  | { kind: "modifier"; text: string; amount: number; rounds: number }
  | { kind: "text"; text: string };

/** A weapon or a spell. A spell that heals, wards or is helpful is defensive; any other is offensive. */
export interface Item {
  readonly id: string;
  readonly name: string;
  readonly kind: ItemKind;
  readonly rating: number;
  readonly damage: string | null;
  readonly heal: string | null;
  readonly ward: Ward | null;
  readonly effect: Effect | null;
  /** Whether a spell is meant for friends. Null leaves it to what the spell does. */
  readonly helpful: boolean | null;
  /** A spell's save is against all that it does; a weapon's, against its effect alone. */
  readonly save: Save;
  /** In spaces, for a missile or spell. */
  readonly range: number;
  /** How many fighters one casting may name. Null for any number. */
  readonly maxTargets: number | null;
  readonly scroll: boolean;
  /** The percent chance that reading a scroll backfires. */
  readonly backfire: number;
  /** Null for an item that never runs out. A scroll's uses are its copies. */
  uses: number | null;
}

export const ITEM_DEFAULTS = {
  damage: null,
  heal: null,
  ward: null,
  effect: null,
  helpful: null,
  save: "none",
  range: 30,
  maxTargets: null,
  scroll: false,
  backfire: 0,
  uses: null,
} as const satisfies Partial<Item>;

export const isWeapon = (item: Item): boolean => item.kind !== "spell";

/** Whether all that an item does is give a bonus. */
export const isOnlyBonus = ({ damage, heal, ward, effect }: Item): boolean =>
  effect?.kind === "modifier" && effect.amount > 0 && damage === null && heal === null && ward === null;

export const isHelpful = (item: Item): boolean => !isWeapon(item) && (item.helpful ?? isOnlyBonus(item));

export const isDefensive = (item: Item): boolean => item.heal !== null || item.ward !== null || isHelpful(item);

/** Whether the attacker must come to grips, and so needs a place beside its target. */
export const isHandToHand = (item: Item): boolean => item.kind === "melee" || item.kind === "kick";

export const isSpent = (item: Item): boolean => item.uses === 0;

export function spendUse(item: Item): void {
  if (item.uses) item.uses--;
}
