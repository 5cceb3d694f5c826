// Rolls from a sheet, and applying them from their cards.
import { type Delivery, receive, useItem } from "../../rules/between-fights.ts";
import { attackCheck, plainCheck } from "../../rules/check.ts";
import { isSpent, isWeapon } from "../../rules/item.ts";
import type { Rule } from "../../rules/questions.ts";
import { attempt, saves } from "../../rules/rolls.ts";
import { itemOf } from "../../rules/roster.ts";
import { isFighting } from "../data/fight.ts";
import type { RollModel } from "../data/roll.ts";
import { stamping, stampsOn } from "../data/stamps.ts";
import { notify, t } from "../data/words.ts";
import { Errand } from "./errand.ts";
import { postRoll } from "./roll-card.ts";

async function rollCheck(errand: Errand, check: Rule<boolean>, title: string, img?: string | null): Promise<void> {
  if ((await errand.run(check)) !== null) await postRoll([errand], { title, img });
}

export async function rollAgility(actor: Actor.Implementation): Promise<void> {
  const errand = Errand.for(actor);
  if (!errand) return;
  const { fight, fighter } = errand.lull;
  await rollCheck(errand, attempt(fight, fighter, "check", plainCheck(fighter.agility)), t("FRAY.Roll.agility"));
}

export async function rollSave(actor: Actor.Implementation): Promise<void> {
  const errand = Errand.for(actor);
  if (errand) await rollCheck(errand, saves(errand.lull.fight, errand.lull.fighter), t("FRAY.Purpose.save"));
}

export async function rollRating({ actor, id, name, img }: Item.Implementation, attackDie: 100 | 20): Promise<void> {
  const errand = Errand.for(actor, { attackDie });
  const item = errand && itemOf(errand.lull.fighter, id);
  if (!errand || !item) return;
  const { fight, fighter } = errand.lull;
  await rollCheck(errand, attempt(fight, fighter, "check", attackCheck(fight, fighter, item, null, 0)), name, img);
}

export async function rollItem({ actor, id, name, img }: Item.Implementation): Promise<void> {
  const errand = Errand.for(actor);
  const item = errand && itemOf(errand.lull.fighter, id);
  if (!errand || !item) return;
  if (isSpent(item)) return notify("warn", t("FRAY.Roll.spent", { name }));
  const use = await errand.run(useItem(errand.lull, item));
  if (!use) return;
  await errand.store();
  await postRoll([errand], { title: name, img, kind: item.kind, ...use });
}

/** Cards being applied from this browser, which a second click must not apply again. */
const applying = new Set<ChatMessage.Implementation>();

async function applyTo(actor: Actor.Implementation, card: string, delivery: Delivery): Promise<Errand[]> {
  const errand = Errand.for(actor);
  if (!errand) return [];
  const bar = stampsOn(actor).includes(card) ? "alreadyApplied" : !game.user.isGM && isFighting(actor) && "inFight";
  if (bar) {
    notify("warn", t(`FRAY.Roll.${bar}`, { name: errand.name, item: delivery.item.name }));
    return [];
  }
  await errand.run(receive(errand.lull, delivery));
  // A player cannot write on another's card, so the record is the actor's, and is stored with the hit points.
  await errand.store(stamping(actor, card));
  return [errand];
}

/** Gives each actor what a card rolled, unless it has had it. */
export async function applyRoll(message: ChatMessage.Implementation, actors: Actor.Implementation[]): Promise<void> {
  const { delivery } = message.system as RollModel;
  if (!delivery || applying.has(message)) return;
  const { item } = delivery;
  const limit = isWeapon(item) ? 1 : (item.maxTargets ?? Infinity);
  if (actors.length > limit) return notify("warn", t("FRAY.Roll.tooMany", { item: item.name, limit }));

  applying.add(message);
  try {
    const errands: Errand[] = [];
    for (const actor of actors) errands.push(...(await applyTo(actor, message.id ?? "", delivery)));
    if (errands.length > 0) await postRoll(errands, { title: item.name, applies: message });
  } finally {
    applying.delete(message);
  }
}
