// When a fighter casts a defensive spell.
import type { Fighter } from "../rules/fight.ts";
import type { Use } from "../rules/moves.ts";
import { targetCause } from "../rules/refusals.ts";
import type { Arms } from "./arms.ts";
import { type Unit, use } from "./unit.ts";

/** A healing for the worst off of a healer's own side who is within its reach, if there is one. */
export function healing(unit: Unit, arms: readonly Arms[], patients: readonly Fighter[]): Use | undefined {
  const at = arms.findIndex(({ heal }) => heal);
  if (at < 0) return undefined;
  const healer = unit.members[at];
  const spell = arms[at]?.heal;
  if (!healer || !spell) return undefined;

  let worst: Fighter | undefined;
  for (const patient of patients) {
    if (patient.team !== healer.team || (worst && patient.hp / patient.maxHp >= worst.hp / worst.maxHp)) continue;
    if (!targetCause(unit.fight, healer, spell, patient)) worst = patient;
  }
  return worst && use(unit, spell, [worst.id]);
}

/** A ward or a bonus that a lone caster lacks. A horde's one declaration cannot name each member as its own target. */
export function warding(unit: Unit, arms: readonly Arms[]): Use | undefined {
  const kit = arms[0];
  const caster = unit.members[0];
  return caster && kit?.ward && !unit.isHorde ? use(unit, kit.ward, [caster.id]) : undefined;
}
