import { SPEC_BOUNDS, SPEC_CHOICES } from "../rules/bounds.ts";
import { PRESET_NAMES, type Preset, type Specs, specsOf } from "../rules/specs.ts";
import { type Field, flag, oneOf, orNone, whole } from "./field.ts";
import { keysOf } from "./keys.ts";

const preset = oneOf(PRESET_NAMES);
const die = oneOf(["", "d"].flatMap((prefix) => SPEC_CHOICES.attackDie.map((faces) => `${prefix}${faces}`)));

const changes = keysOf<Specs & { preset: Preset }>({
  preset,
  attackDie: (field) => (die(field).endsWith("20") ? 20 : 100),
  actions: orNone(whole(SPEC_BOUNDS.actions)),
  declaration: oneOf(SPEC_CHOICES.declaration),
  initiative: oneOf(SPEC_CHOICES.initiative),
  crowding: flag,
  hordes: flag,
  secondMoves: flag,
  backupMoves: flag,
  wards: flag,
  block: flag,
  dodge: flag,
  sacrifice: flag,
  locations: flag,
  strayShots: flag,
  fallingBack: flag,
  criticalMisses: flag,
  protect: flag,
  disruption: flag,
  targetLimit: orNone(whole(SPEC_BOUNDS.targetLimit)),
  reward: oneOf(SPEC_CHOICES.reward),
  spells: flag,
  scrolls: flag,
  roundLimit: orNone(whole(SPEC_BOUNDS.roundLimit)),
  fee: whole(SPEC_BOUNDS.fee),
  actionPenalty: whole(SPEC_BOUNDS.actionPenalty),
  criticalFrom: whole(SPEC_BOUNDS.criticalFrom),
  shieldPenalty: whole(SPEC_BOUNDS.shieldPenalty),
  wardRounds: whole(SPEC_BOUNDS.wardRounds),
  burnChance: whole(SPEC_BOUNDS.burnChance),
  hpPerBonusPoint: whole(SPEC_BOUNDS.hpPerBonusPoint),
});

/** Reads `rules`: a preset's name, or a preset with changes. */
export function readSpecs(field: Field): Specs {
  if (!field.node.pairs) return specsOf(preset(field));
  const { preset: name = "full", ...rest } = changes(field);
  return specsOf(name, rest);
}
