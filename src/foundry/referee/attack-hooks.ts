// Tells modules of each attack, in the referee's tab alone, so that what they do about it is done once.
import type { FightEvent } from "../../rules/model/events.ts";
import { fighterOf } from "../../rules/model/fight.ts";
import { isDefensive } from "../../rules/model/item.ts";
import { itemOf } from "../../rules/model/roster.ts";
import type { FightSnapshot } from "../snapshot/snapshot.ts";

/** Fighters are given by their combatants' ids, and the item by its id on the attacker's actor. */
interface Attack {
  readonly attacker: string;
  readonly item: string;
  readonly targets: readonly string[];
}

export interface FinishedAttack extends Attack {
  readonly events: readonly FightEvent[];
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "fray.preAttack": (combat: Combat.Implementation, attack: Attack) => void;
      "fray.attack": (combat: Combat.Implementation, attack: FinishedAttack) => void;
    }
  }
}

/** The attack that the fight's next step carries out, if it is one. */
export function attackUnderWay({ fight }: FightSnapshot): Attack | null {
  const { deed } = fight.state;
  if (deed?.move.kind !== "use") return null;
  const item = itemOf(fighterOf(fight, deed.by), deed.move.item);
  return item && !isDefensive(item) ? { attacker: deed.by, item: item.id, targets: [...deed.move.targets] } : null;
}

export function announceAttack({ reading }: FightSnapshot, attack: Attack): void {
  Hooks.callAll("fray.preAttack", reading.combat, attack);
}

/** Called once their results are on the documents. */
export function reportAttacks({ reading }: FightSnapshot, attacks: readonly FinishedAttack[]): void {
  for (const attack of attacks) Hooks.callAll("fray.attack", reading.combat, attack);
}
