// All that it takes to play a fight again: how it began, and everything that came from outside the rules.
import type { MapPlan } from "../geometry/types.ts";
import type { Action } from "../rules/moves.ts";
import type { Profile } from "../rules/profile.ts";
import type { Choice, Option, Purpose } from "../rules/questions.ts";
import type { Ruling } from "../rules/rulings.ts";
import type { Specs } from "../rules/specs.ts";
import type { Entry } from "../rules/state.ts";

/** A fighter as it enters a fight. */
export interface Starter {
  readonly profile: Profile;
  readonly entry: Entry;
}

/** Changes made by hand. They are applied in this order, and the fight is then reconciled. */
export interface Revision {
  readonly kind: "revised";
  /** The new map, if its walls changed. */
  readonly map?: MapPlan;
  /** The whole of each edited sheet or moved token. */
  readonly profiles: readonly Profile[];
  readonly joined: readonly Starter[];
  readonly readmitted?: readonly string[];
  /** Those of the dismissed who fell just before, and so have not fled. */
  readonly felled?: readonly string[];
  readonly dismissed: readonly string[];
}

/** Fighters are named by id. A later declaration for the same fighter and round replaces the earlier. */
export type Logged = {
  /** The number of steps that the fight had finished. */
  readonly step: number;
  readonly round: number;
} & (
  | { readonly kind: "declared"; readonly fighters: readonly string[]; readonly actions: readonly Action[] }
  | { readonly kind: "rolled"; readonly by: string; readonly purpose: Purpose; readonly rolled: number }
  | { readonly kind: "chose"; readonly by: string; readonly purpose: Choice["purpose"]; readonly option: Option }
  | { readonly kind: "ruled"; readonly ruling: Ruling }
  | Revision
);

export interface Recording {
  readonly specs: Specs;
  /** Null for a fight with no map. */
  readonly map: MapPlan | null;
  /** In roster order, before any fee is paid. */
  readonly entrants: readonly Starter[];
  /** By id, for teams that have names of their own. */
  readonly teamNames?: ReadonlyMap<string, string>;
  /** How many steps the fight has taken. */
  readonly steps: number;
  /** In order of happening. */
  readonly log: readonly Logged[];
}
