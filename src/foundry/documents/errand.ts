import { type Lull, lullFor } from "../../rules/between-fights.ts";
import { LOCATIONS } from "../../rules/location.ts";
import type { Profile } from "../../rules/profile.ts";
import type { Rule } from "../../rules/questions.ts";
import { type Specs, specsOf } from "../../rules/specs.ts";
import { isNewer } from "../data/fields.ts";
import { FighterModel } from "../data/fighter.ts";
import type { ItemModel } from "../data/item.ts";
import { worldNumbers } from "../data/settings.ts";
import { notify, t } from "../data/words.ts";
import { rollOwnDice } from "../referee/dice.ts";
import { currentRollMode } from "../version.ts";

const nameOf = (actor: Actor.Implementation): string =>
  (actor.token ?? actor.getActiveTokens(true, true)[0] ?? actor).name;

function barTo(actor: Actor.Implementation | null): string | undefined {
  if (!actor || !(actor.system instanceof FighterModel)) return t("FRAY.Roll.noFighter");
  if (!actor.isOwner) return t("FRAY.Roll.notYours");
  return isNewer(actor) ? t("FRAY.Sheet.newer", { name: nameOf(actor) }) : undefined;
}

/** One actor's part in a roll between fights: the rules run on a copy, with this user's dice. */
export class Errand {
  readonly actor: Actor.Implementation;
  readonly name: string;
  readonly lull: Lull;
  readonly rolls: Roll[] = [];
  readonly #before: Profile;

  /** Null, once the user has been told why, if they may not roll for this actor. */
  static for(actor: Actor.Implementation | null, specs: Partial<Specs> = {}): Errand | null {
    const bar = barTo(actor);
    if (bar) notify("warn", bar);
    return bar || !actor ? null : new Errand(actor, specsOf("full", { ...worldNumbers(), ...specs }));
  }

  private constructor(actor: Actor.Implementation, specs: Specs) {
    this.actor = actor;
    this.name = nameOf(actor);
    this.#before = {
      ...(actor.system as FighterModel).toProfile(),
      id: actor.uuid,
      name: this.name,
      x: 0,
      y: 0,
      elevation: 0,
      span: 1,
      hidden: actor.token?.hidden ?? actor.getActiveTokens(true, true).some(({ hidden }) => hidden),
      defeated: actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
    };
    this.lull = lullFor(specs, this.#before);
  }

  /**
   * Foundry asks for each die that the user rolls by hand, except in a blind roll. Null, once the user has been told
   * why, if a formula gives no number.
   */
  async run<Result>(rule: Rule<Result>): Promise<Result | null> {
    let next = rule.next();
    while (!next.done) {
      const question = next.value;
      if (question.kind !== "roll") throw new Error("Nobody is offered a choice between fights.");
      const roll = await rollOwnDice(question.by, this.actor, question, currentRollMode() !== "blind");
      if (!roll) return null;
      this.rolls.push(roll);
      next = rule.next(roll.total ?? 0);
    }
    return next.value;
  }

  /** Writes what the rules changed, with any `more`. It adds differences, since the sheet may have changed meanwhile. */
  async store(more: object = {}): Promise<void> {
    const { actor } = this;
    const [before, after, now] = [this.#before, this.lull.fighter, actor.system as FighterModel];
    const changes: Record<string, unknown> = {};
    const shift = (path: string, value: number, by: number, max = Infinity) => {
      if (by !== 0) changes[`system.${path}`] = Math.max(0, Math.min(max, value + by));
    };
    shift("hp.value", now.hp.value, after.hp - before.hp, now.hp.max);
    for (const at of LOCATIONS) shift(`wounds.${at}`, now.wounds[at], after.wounds[at] - before.wounds[at]);
    if (after.readiedWards !== before.readiedWards) changes["system.readiedWards"] = after.readiedWards;
    await actor.update({ ...changes, ...more });

    for (const [at, { id, uses }] of after.items.entries()) {
      const item = actor.items.get(id);
      if (!item || uses === before.items[at]?.uses) continue;
      await item.update({ system: { uses: { value: Math.max(0, (item.system as ItemModel).uses.value - 1) } } });
    }
    if (before.defeated && !after.defeated) {
      await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: false });
    }
  }
}
