import { percentChance } from "../dice/check.ts";
import type { Rule } from "../dice/questions.ts";
import { attempt, saves } from "../dice/rolls.ts";
import { land, locateHit } from "../harm/damage.ts";
import type { Fight, Fighter } from "../model/fight.ts";
import { isDefensive, type Item, spendUse } from "../model/item.ts";

/** Rolls for a scroll's backfire, which touches only the reader. Returns whether the reading was lost to it. */
export function* backfires(fight: Fight, reader: Fighter, scroll: Item): Rule<boolean> {
  if (scroll.backfire === 0 || !(yield* attempt(fight, reader, "backfire", percentChance(scroll.backfire))))
    return false;
  const event = { by: reader.id, item: scroll.name };
  fight.record?.({ type: "backfired", ...event });

  if (isDefensive(scroll) || (yield* saves(fight, reader, "backlash"))) fight.record?.({ type: "fizzled", ...event });
  else yield* land(fight, yield* locateHit(fight, reader, scroll, reader));

  if (yield* attempt(fight, reader, "burn", percentChance(fight.specs.burnChance))) {
    spendUse(scroll);
    fight.record?.({ type: "burned", ...event });
  }
  return true;
}
