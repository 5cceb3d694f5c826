// Declarations: who may make them, and taking them in.
import { declare, flawIn, isAwaited, isInRound, mayRedeclare } from "../../rules/declaration.ts";
import type { Fighter } from "../../rules/fight.ts";
import { type Action, movesOf, NEAREST, targetsOf } from "../../rules/moves.ts";
import { unitOf } from "../../rules/roster.ts";
import { describeFlaw } from "../../wording/refusals.ts";
import { type Audience, AUDIENCES, type Plan, type PlanKey } from "../data/pages.ts";
import { wordsWith } from "../data/words.ts";
import type { IntentOf } from "./intents.ts";
import { nextEntry } from "./journal.ts";
import { logDeclaration } from "./recording.ts";
import { Rejection, rejection } from "./rejection.ts";
import { knowsOf, speaksFor } from "./rights.ts";
import { openSecret, ownersKeys } from "./secrets.ts";
import { isDrafting, isUnread, type Table } from "./table.ts";

/** Those whom a declaration for this fighter is for. */
export const declaringWith = ({ fight }: Table, fighter: Fighter): Fighter[] =>
  unitOf(fight, fighter).filter(isInRound);

/** The audiences that a fighter may have, widest first. A horde in sight has all, or its secrecy would tell of the rest. */
export function audiencesOpenTo(table: Table, fighter: Fighter): readonly Audience[] {
  if (fighter.hidden && declaringWith(table, fighter).every(({ hidden }) => hidden)) return ["nobody"];
  return table.fight.specs.declaration === "simultaneous" ? ["team", "nobody"] : AUDIENCES;
}

/** Why a user cannot declare for a fighter just now. A GM whose browser cannot open a secret may ask for it afresh. */
export function barToDeclaring(table: Table, user: User.Implementation, fighter: Fighter): Rejection | null {
  const { fight } = table;
  const unit = declaringWith(table, fighter);
  const { name } = fighter;
  if (![fighter, ...unit].every((member) => speaksFor(table, user, member))) return rejection("notYours");
  if (fight.state.phase === "setup") return rejection("notStarted");
  if (fight.state.outcome) return rejection("over");
  if (unit.length === 0) return rejection("notInRound", { name });
  if (unit.some(isUnread)) return null;
  if (fight.state.phase !== "declare") return rejection("closed");
  const mayChange = (member: Fighter) => mayRedeclare(fight, member, (other) => isDrafting(table, other));
  return user.isGM || unit.every(mayChange) ? null : rejection("committed", { name });
}

/** Why these actions cannot be declared for a fighter. */
export function faultIn(table: Table, user: User.Implementation, fighter: Fighter, actions: readonly Action[]) {
  const { fight } = table;
  const isKnown = (id: string) => {
    const target = fight.byId.get(id);
    return id === NEAREST || (!!target && knowsOf(table, user, target));
  };
  if (!actions.flatMap(movesOf).flatMap(targetsOf).every(isKnown)) return rejection("unknownFighter");
  const flaw = flawIn(fight, declaringWith(table, fighter), actions);
  return flaw && new Rejection(describeFlaw(flaw, wordsWith(String)));
}

async function actionsOf(table: Table, { plan, fighter, round }: IntentOf<"declare">): Promise<readonly Action[]> {
  if ("actions" in plan) return plan.actions;
  const secret = await openSecret(plan.sealed);
  const isHere = secret?.combat === table.reading.combat.id && secret?.fighter === fighter && secret.round === round;
  if (!secret || !isHere) throw rejection("unopened");
  return secret.actions;
}

export async function takeDeclaration(table: Table, user: User.Implementation, intent: IntentOf<"declare">) {
  const { fight, notes, plans, reading } = table;
  const fighter = fight.byId.get(intent.fighter);
  if (!fighter) throw rejection("notYours");
  const bar = barToDeclaring(table, user, fighter);
  if (bar) throw bar;
  if (intent.round !== fight.state.round) throw rejection("late");
  const actions = await actionsOf(table, intent);
  const fault = faultIn(table, user, fighter, actions);
  if (fault) throw fault;

  const isAfresh = fight.state.phase !== "declare";
  const unit = declaringWith(table, fighter).filter((member) => !isAfresh || isUnread(member));
  const count = unit[0]?.plan.length ?? 0;
  if (isAfresh && actions.length !== count) throw rejection("sameCount", { count });
  if (isAfresh) for (const member of unit) member.plan = actions;
  else declare(unit, actions);

  const key: PlanKey = `plan_${nextEntry(reading.combat)}_${fighter.id}`;
  const plan: Plan = {
    round: intent.round,
    count: actions.length,
    mode: intent.mode,
    isDraft: intent.isDraft,
    ...intent.plan,
  };
  plans.set(key, plan);
  for (const { id } of unit) notes.set(id, { ...notes.get(id), plan: key });
  if (!isAfresh || "actions" in plan) logDeclaration(table, unit);
}

/** Adds locks to a sealed declaration, for a GM's or an owner's browser that is newer than it. */
export function takeLocks(table: Table, user: User.Implementation, { plan: key, locks }: IntentOf<"relock">): void {
  const plan = table.plans.get(key as PlanKey);
  const fighters = table.fight.fighters.filter(({ id }) => table.notes.get(id)?.plan === key);
  if (!plan || !("sealed" in plan)) return;
  if (!fighters.some((fighter) => speaksFor(table, user, fighter))) throw rejection("notYours");
  const wanted = new Set(fighters.flatMap(({ id }) => ownersKeys(table.reading.combat, id)));
  for (const { to } of plan.sealed.locks) wanted.delete(to);
  const added = locks.filter(({ to }) => wanted.delete(to));
  table.plans.set(key as PlanKey, { ...plan, sealed: { ...plan.sealed, locks: [...plan.sealed.locks, ...added] } });
}

/** Declares for the fighters that the GM has handed to the built-in tactics. */
export async function declareForAutomatons(table: Table): Promise<void> {
  const { fight, notes } = table;
  for (const fighter of fight.fighters) {
    if (!notes.get(fighter.id)?.auto || !isAwaited(fight, fighter)) continue;
    const { planFor } = await import("../../tactics/tactics.ts");
    const { declaration } = await import("./declaration.ts");
    await takeDeclaration(table, game.user, await declaration(table, fighter, planFor(fight, fighter)));
  }
}
