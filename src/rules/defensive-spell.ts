import { actionsUsed } from "./actions.ts";
import { attackCheck, isCriticalMiss, passes } from "./check.ts";
import { fumble } from "./critical-miss.ts";
import { land, locateHit } from "./damage.ts";
import type { Fight, Fighter } from "./fight.ts";
import { heal } from "./healing.ts";
import { isHelpful, type Item } from "./item.ts";
import { useUpModifiers } from "./modifiers.ts";
import type { Rule } from "./questions.ts";
import { pickVictim, roll, rollFor } from "./rolls.ts";
import { standingEnemies } from "./roster.ts";
import { backfires, spendUse } from "./scrolls.ts";
import { giveWard } from "./wards.ts";

/** Casts a defensive spell. Critically fizzled, it goes to a random opponent, with no roll to avoid that. */
export function* castDefensive(fight: Fight, caster: Fighter, spell: Item, targets: readonly Fighter[]): Rule {
  if (spell.scroll && (yield* backfires(fight, caster, spell))) return;
  const check = attackCheck(fight, caster, spell, null, actionsUsed(caster) - 1);
  const rolled = yield* rollFor(fight, caster, "attack", check);
  const isCritical = isCriticalMiss(fight, rolled);
  const isCast = !isCritical && passes(check, rolled);
  spendUse(spell, isCast);
  useUpModifiers(caster, "own");

  if (isCast) {
    for (const target of targets) yield* benefit(fight, caster, spell, target);
  } else if (isCritical) {
    fumble(fight, caster, spell);
    const opponent = yield* pickVictim(fight, caster, standingEnemies(fight, caster));
    if (!opponent) return;
    fight.record?.({ type: "misdirected", by: caster.id, target: opponent.id });
    yield* benefit(fight, caster, spell, opponent);
  } else {
    fight.record?.({ type: "fizzled", by: caster.id, item: spell.name });
  }
}

function* benefit(fight: Fight, caster: Fighter, spell: Item, target: Fighter): Rule {
  if (spell.heal !== null) heal(fight, target, yield* roll(fight, caster, "heal", spell.heal));
  if (spell.ward !== null) giveWard(fight, target, spell.ward);
  if (isHelpful(spell)) yield* land(fight, yield* locateHit(fight, caster, spell, target));
}
