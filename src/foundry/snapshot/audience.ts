// Who may read a declaration. Each plan stores its audience, and the fighter's next plan keeps it.
import type { Fighter } from "../../rules/model/fight.ts";
import { unitOf } from "../../rules/model/roster.ts";
import { isInRound } from "../../rules/round/declaration.ts";
import { fightData } from "../data/fight.ts";
import { type Audience, AUDIENCES } from "../data/pages.ts";
import type { AudienceChoice } from "../data/settings.ts";
import { audiencesOpenTo } from "./declaring.ts";
import { isOnSideOf, owns } from "./rights.ts";
import { type FightSnapshot, planOf } from "./snapshot.ts";

/** How many choices a browser keeps, over all its worlds. */
const MOST_CHOICES = 100;

const narrowest = (audiences: readonly Audience[]): Audience =>
  AUDIENCES.findLast((audience) => audiences.includes(audience)) ?? "everyone";

/** The fighter, and those whom a declaration for it is also for. */
const sharersOf = ({ fight }: FightSnapshot, fighter: Fighter): Fighter[] =>
  unitOf(fight, fighter).filter((member) => member === fighter || isInRound(member));

/** Who will read a declaration that is meant for this audience. */
export const allowedAudience = (snapshot: FightSnapshot, fighter: Fighter, wanted: Audience): Audience =>
  narrowest([wanted, ...audiencesOpenTo(snapshot, fighter).slice(0, 1)]);

/** The audience of the fighter's latest plan. A sealed one that names none is taken to be for nobody. */
function storedAudience(snapshot: FightSnapshot, fighter: Fighter): Audience {
  const plan = planOf(snapshot, fighter);
  if (!plan || "actions" in plan) return "everyone";
  const { audience = "nobody" } = plan;
  // What was sealed only because the fighter was hidden stays so for the round, even once it has been shown.
  const wasShown = audience === "everyone" && audiencesOpenTo(snapshot, fighter).includes("everyone");
  return wasShown && plan.round === snapshot.fight.state.round ? "nobody" : audience;
}

/** Who can read the plan that a fighter has declared for this round. */
export function audienceOfPlan(snapshot: FightSnapshot, fighter: Fighter): Audience {
  const plan = planOf(snapshot, fighter);
  return plan && "sealed" in plan ? allowedAudience(snapshot, fighter, storedAudience(snapshot, fighter)) : "everyone";
}

const keyOf = ({ reading }: FightSnapshot, { id }: Fighter): string => `${game.user.id} ${reading.combat.id} ${id}`;

function choiceFor(snapshot: FightSnapshot, fighter: Fighter): AudienceChoice | undefined {
  const keys = new Set(sharersOf(snapshot, fighter).map((member) => keyOf(snapshot, member)));
  return game.settings.get("fray", "audienceChoices").findLast(({ key }) => keys.has(key));
}

async function keepChoice(choice: AudienceChoice): Promise<void> {
  const others = game.settings.get("fray", "audienceChoices").filter(({ key }) => key !== choice.key);
  await game.settings.set("fray", "audienceChoices", [...others, choice].slice(-MOST_CHOICES));
}

/** The journal entry that stored a fighter's latest plan, which is part of the plan's key. */
const entryOfPlan = ({ notes }: FightSnapshot, { id }: Fighter): number =>
  Number(notes.get(id)?.plan?.split("_")[1] ?? 0);

/** The audience of this user's next declaration for a fighter: that of its latest plan, unless they chose another since. */
export function wantedAudience(snapshot: FightSnapshot, fighter: Fighter): Audience {
  const sharers = sharersOf(snapshot, fighter);
  const oneForEachPlan = new Map(sharers.map((member) => [planOf(snapshot, member), member])).values();
  const stored = narrowest([...oneForEachPlan].map((member) => storedAudience(snapshot, member)));
  const choice = choiceFor(snapshot, fighter);
  if (!choice) return stored;
  const isLatest = sharers.every((member) => entryOfPlan(snapshot, member) <= choice.head);
  if (isLatest && choice.round <= snapshot.fight.state.round) return choice.audience;
  // Somebody else's declaration does not take away the secrecy that this user is about to use.
  return choice.isUsed ? stored : narrowest([stored, choice.audience]);
}

/** The audience that is lit in the planner. */
export const currentAudience = (snapshot: FightSnapshot, fighter: Fighter): Audience =>
  allowedAudience(snapshot, fighter, wantedAudience(snapshot, fighter));

/** Until there is a plan to carry a choice, it stays in this browser, where it tells opponents nothing. */
export function chooseAudience(snapshot: FightSnapshot, fighter: Fighter, audience: Audience): Promise<void> {
  const { head } = fightData(snapshot.reading.combat);
  return keepChoice({
    key: keyOf(snapshot, fighter),
    audience,
    round: snapshot.fight.state.round,
    head,
    isUsed: false,
  });
}

/** Notes that a plan of this user's now carries this audience. */
export async function noteAudienceUsed(snapshot: FightSnapshot, fighter: Fighter, audience: Audience): Promise<void> {
  const choice = choiceFor(snapshot, fighter);
  if (choice?.audience === audience && !choice.isUsed) await keepChoice({ ...choice, isUsed: true });
}

/** The users in a secret's audience. */
export function readersIn(snapshot: FightSnapshot, fighter: Fighter, audience: Audience): User.Implementation[] {
  const sharers = sharersOf(snapshot, fighter);
  const isReader = (user: User.Implementation) =>
    audience === "nobody"
      ? sharers.some((member) => owns(snapshot, user, member))
      : isOnSideOf(snapshot, user, fighter);
  return game.users.filter(isReader);
}
