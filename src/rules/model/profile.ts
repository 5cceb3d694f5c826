import type { Body } from "../../geometry/types.ts";
import type { ByLocation } from "../harm/hit-locations.ts";
import type { Item, Ward } from "./item.ts";

export const DEFEND_ORDERS = ["ask", "block", "dodge", "best", "never"] as const;
export const DIVE_ORDERS = ["ask", "always", "never"] as const;

/** What a fighter does without being asked. */
export interface Orders {
  readonly defend: (typeof DEFEND_ORDERS)[number];
  readonly dive: (typeof DIVE_ORDERS)[number];
  /** The names of the teammates that the dive order is for. Empty for all of them. */
  readonly diveFor: readonly string[];
  /** Whether to turn on the nearest enemy when the declared target is down. */
  readonly retarget: boolean;
}

/** All that is known of a fighter outside a fight: its sheet and its token. The rules change the writable parts. */
export interface Profile extends Body {
  readonly id: string;
  readonly name: string;
  /** Names a sheet that other fighters may have too, as the tokens of one linked actor do. */
  readonly sheet?: string;
  readonly maxHp: number;
  readonly agility: number;
  readonly save: number;
  readonly size: Size;
  readonly speed: number;
  readonly initiative: string;
  readonly actionLimit: number;
  readonly armour: Readonly<ByLocation>;
  readonly flies: boolean;
  /** The experience that defeating this fighter is worth. */
  readonly xp: number;
  /** The extra rounds that closing on this fighter takes once it has fallen back. */
  readonly vantage: number;
  readonly orders: Orders;
  readonly items: readonly Item[];
  hp: number;
  wounds: ByLocation;
  /** Null for a fighter who has no purse and pays no fee. */
  purse: number | null;
  experience: number;
  bonusPoints: number;
  /** Wards cast on the fighter since its last fight. */
  readiedWards: readonly Ward[];
  hidden: boolean;
  /** Marked by the GM as down, whatever its hit points. */
  defeated: boolean;
}

export const PROFILE_DEFAULTS = {
  agility: 50,
  save: 12,
  size: "medium",
  speed: 6,
  initiative: "1d10",
  actionLimit: 3,
  flies: false,
  xp: 0,
  vantage: 0,
  purse: null,
  experience: 0,
  bonusPoints: 0,
  readiedWards: [],
  hidden: false,
  defeated: false,
} as const satisfies Partial<Profile>;

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

/** The default width of each size's footprint, in spaces. */
export const SPANS: Record<Size, number> = { tiny: 0.5, small: 1, medium: 1, large: 2, huge: 3, gargantuan: 4 };

/** How many sizes bigger `a` is than `b`; negative when it is smaller. */
export const sizeGap = (a: Size, b: Size): number => SIZES.indexOf(a) - SIZES.indexOf(b);
