// What the referee asks of a declaration besides the rules: that it keeps its secret, and is not one of a flood.
import { audiencesOpenTo, barToDeclaring, takeDeclaration } from "./declare.ts";
import type { IntentOf } from "./intents.ts";
import { rejection } from "./rejection.ts";
import { planOf, type Table } from "./table.ts";

/** How often a player may declare for one fighter in one round. Each draft is stored, so there must be an end. */
const MOST_DRAFTS = 60;

export async function takeDraft(table: Table, user: User.Implementation, intent: IntentOf<"declare">): Promise<void> {
  const { fight, notes } = table;
  const fighter = fight.byId.get(intent.fighter);
  if (!fighter) throw rejection("notYours");
  const bar = barToDeclaring(table, user, fighter);
  if (bar) throw bar;
  if ("actions" in intent.plan && !audiencesOpenTo(table, fighter).includes("everyone")) throw rejection("unsealed");

  const isRedraft = planOf(table, fighter)?.round === fight.state.round;
  const redrafts = isRedraft ? (notes.get(fighter.id)?.redrafts ?? 0) + 1 : undefined;
  if (!user.isGM && (redrafts ?? 0) >= MOST_DRAFTS) throw rejection("tooManyDrafts", { most: MOST_DRAFTS });
  await takeDeclaration(table, user, intent);
  notes.set(fighter.id, { ...notes.get(fighter.id), redrafts });
}
