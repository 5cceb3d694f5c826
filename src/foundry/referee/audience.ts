// Who may read a declaration. Each plan stores its audience, and the fighter's next plan keeps it.
import { isInRound } from "../../rules/declaration.ts";
import type { Fighter } from "../../rules/fight.ts";
import { unitOf } from "../../rules/roster.ts";
import { fightData } from "../data/fight.ts";
import { type Audience, AUDIENCES } from "../data/pages.ts";
import type { AudienceChoice } from "../data/settings.ts";
import { audiencesOpenTo } from "./declare.ts";
import { isOnSideOf, owns } from "./rights.ts";
import { planOf, type Table } from "./table.ts";

/** How many choices a browser keeps, over all its worlds. */
const MOST_CHOICES = 100;

const narrowest = (audiences: readonly Audience[]): Audience =>
  AUDIENCES.findLast((audience) => audiences.includes(audience)) ?? "everyone";

/** The fighter, and those whom a declaration for it is also for. */
const sharersOf = ({ fight }: Table, fighter: Fighter): Fighter[] =>
  unitOf(fight, fighter).filter((member) => member === fighter || isInRound(member));

/** Who will read a declaration that is meant for this audience. */
export const allowedAudience = (table: Table, fighter: Fighter, wanted: Audience): Audience =>
  narrowest([wanted, ...audiencesOpenTo(table, fighter).slice(0, 1)]);

/** The audience of the fighter's latest plan. A sealed one that names none is taken to be for nobody. */
function storedAudience(table: Table, fighter: Fighter): Audience {
  const plan = planOf(table, fighter);
  if (!plan || "actions" in plan) return "everyone";
  const { audience = "nobody" } = plan;
  // What was sealed only because the fighter was hidden stays so for the round, even once it has been shown.
  const wasShown = audience === "everyone" && audiencesOpenTo(table, fighter).includes("everyone");
  return wasShown && plan.round === table.fight.state.round ? "nobody" : audience;
}

/** Who can read the plan that a fighter has declared for this round. */
export function audienceOfPlan(table: Table, fighter: Fighter): Audience {
  const plan = planOf(table, fighter);
  return plan && "sealed" in plan ? allowedAudience(table, fighter, storedAudience(table, fighter)) : "everyone";
}

const keyOf = ({ reading }: Table, { id }: Fighter): string => `${game.user.id} ${reading.combat.id} ${id}`;

function choiceFor(table: Table, fighter: Fighter): AudienceChoice | undefined {
  const keys = new Set(sharersOf(table, fighter).map((member) => keyOf(table, member)));
  return game.settings.get("fray", "audienceChoices").findLast(({ key }) => keys.has(key));
}

async function keepChoice(choice: AudienceChoice): Promise<void> {
  const others = game.settings.get("fray", "audienceChoices").filter(({ key }) => key !== choice.key);
  await game.settings.set("fray", "audienceChoices", [...others, choice].slice(-MOST_CHOICES));
}

/** The journal entry that stored a fighter's latest plan, which is part of the plan's key. */
const entryOfPlan = ({ notes }: Table, { id }: Fighter): number => Number(notes.get(id)?.plan?.split("_")[1] ?? 0);

/** The audience of this user's next declaration for a fighter: that of its latest plan, unless they chose another since. */
export function wantedAudience(table: Table, fighter: Fighter): Audience {
  const sharers = sharersOf(table, fighter);
  const oneForEachPlan = new Map(sharers.map((member) => [planOf(table, member), member])).values();
  const stored = narrowest([...oneForEachPlan].map((member) => storedAudience(table, member)));
  const choice = choiceFor(table, fighter);
  if (!choice) return stored;
  const isLatest = sharers.every((member) => entryOfPlan(table, member) <= choice.head);
  if (isLatest && choice.round <= table.fight.state.round) return choice.audience;
  // Somebody else's declaration does not take away the secrecy that this user is about to use.
  return choice.isUsed ? stored : narrowest([stored, choice.audience]);
}

/** The audience that is lit in the planner. */
export const currentAudience = (table: Table, fighter: Fighter): Audience =>
  allowedAudience(table, fighter, wantedAudience(table, fighter));

/** Until there is a plan to carry a choice, it stays in this browser, where it tells opponents nothing. */
export function chooseAudience(table: Table, fighter: Fighter, audience: Audience): Promise<void> {
  const { head } = fightData(table.reading.combat);
  return keepChoice({ key: keyOf(table, fighter), audience, round: table.fight.state.round, head, isUsed: false });
}

/** Notes that a plan of this user's now carries this audience. */
export async function noteAudienceUsed(table: Table, fighter: Fighter, audience: Audience): Promise<void> {
  const choice = choiceFor(table, fighter);
  if (choice?.audience === audience && !choice.isUsed) await keepChoice({ ...choice, isUsed: true });
}

/** The users in a secret's audience. */
export function readersIn(table: Table, fighter: Fighter, audience: Audience): User.Implementation[] {
  const sharers = sharersOf(table, fighter);
  const isReader = (user: User.Implementation) =>
    audience === "nobody" ? sharers.some((member) => owns(table, user, member)) : isOnSideOf(table, user, fighter);
  return game.users.filter(isReader);
}
