// What an intent must pass before the referee looks at what it asks.
import * as v from "valibot";
import { fightData } from "../data/fight.ts";
import { rejection } from "../snapshot/rejection.ts";
import { type Intent, intentSchema, LARGEST_INTENT, type MessageOf } from "./intents.ts";

/** A player may send this many intents in this many milliseconds, far more than anyone can click. */
const RATE = { intents: 50, ms: 5000 };

const recent = new Map<User.Implementation, number[]>();

function ensureWithinRate(user: User.Implementation): void {
  const times = (recent.get(user) ?? []).filter((time) => Date.now() - time < RATE.ms);
  if (times.length >= RATE.intents) throw rejection("tooFrequent");
  recent.set(user, [...times, Date.now()]);
}

/** The intent in a message. Throws if it is too frequent, too large or malformed. */
export function validateIntent({ intent }: MessageOf<"intent">, sender: User.Implementation): Intent {
  if (!sender.isGM) ensureWithinRate(sender);
  if ((JSON.stringify(intent)?.length ?? 0) > LARGEST_INTENT) throw rejection("tooLarge");
  const parsed = v.safeParse(intentSchema, intent, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw rejection("malformed", { field: v.getDotPath(parsed.issues[0]) ?? "intent" });
}

/** Whether the journal shows an intent as done. Throws if the fight has since been rewound, or has long moved on. */
export function isDone(combat: Combat.Implementation, ticket: string, since: number): boolean {
  const data = fightData(combat);
  let isLate = false;
  for (let number = data.head; number > since; number--) {
    const entry = data.readEntry(number);
    if (entry?.intent === ticket) return true;
    if (!entry) throw rejection("late");
    isLate ||= entry.undoes !== null && entry.intent !== null;
  }
  if (isLate) throw rejection("late");
  return false;
}
