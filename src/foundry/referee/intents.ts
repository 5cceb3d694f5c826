// Everything that anyone can ask of the referee, and the shapes that it accepts.
import * as v from "valibot";
import {
  type Bound,
  COORDINATE,
  FORMULA_BOUNDS,
  MOST,
  offeredRange,
  RULING_BOUNDS,
  SPEC_BOUNDS,
  SPEC_CHOICES,
  TOTAL,
} from "../../rules/bounds.ts";
import { SURROUNDINGS } from "../../rules/crowding.ts";
import type { Action } from "../../rules/moves.ts";
import { OPTIONS } from "../../rules/questions.ts";
import type { Ruling } from "../../rules/rulings.ts";
import { PRESET_NAMES, PRESETS, type Switches } from "../../rules/specs.ts";
import { REMEDIES } from "../data/journal.ts";
import { AUDIENCES, type Lock, type Sealed, type Terms } from "../data/pages.ts";
import { ROLL_MODES } from "../version.ts";

/** In characters of JSON. A ruling on a thousand fighters takes under a third of it. */
export const LARGEST_INTENT = 65_536;

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const typed = (longest: number) => v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(longest));
const within = ({ min, max }: Bound) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const whole = (bound: Bound) => v.pipe(within(offeredRange(bound)), v.integer());
const upTo = <Item extends v.GenericSchema>(most: number, item: Item) => v.pipe(v.array(item), v.maxLength(most));
const kind = <const Kinds extends string[]>(...kinds: Kinds) => v.picklist(kinds);

const id = text(64);
const name = typed(MOST.label);
const count = whole({ min: 0, max: Number.MAX_SAFE_INTEGER });
const coordinate = within(COORDINATE);
const fighters = v.pipe(upTo(MOST.fighters, id), v.nonEmpty());

const move = v.variant("kind", [
  v.object({ kind: kind("use"), item: v.nullable(text(MOST.text)), targets: upTo(MOST.targets, id) }),
  v.object({ kind: kind("advance", "protect", "hideBehind"), target: id }),
  v.object({ kind: kind("move"), to: v.object({ x: coordinate, y: coordinate }) }),
  v.object({ kind: kind("retreat", "fallBack", "hold") }),
  v.object({ kind: kind("prepare"), text: text(MOST.preparation) }),
]);
const actions: v.GenericSchema<readonly Action[]> = upTo(
  MOST.actions,
  v.object({ move, second: v.optional(move), backup: v.optional(move) }),
);

/** What a sealed declaration holds. It names its place, so that a copy is no use anywhere else. */
export const secretSchema = v.object({ combat: id, round: count, fighter: id, actions });
export type Secret = v.InferOutput<typeof secretSchema>;

const locks: v.GenericSchema<readonly Lock[]> = upTo(200, v.object({ to: id, from: id, key: text(128) }));
const sealed: v.GenericSchema<Sealed> = v.object({ digest: id, text: v.string(), locks });

const entry = v.partial(
  v.object({
    team: v.nullable(name),
    horde: v.nullable(name),
    captain: v.boolean(),
    absent: v.boolean(),
    feeWaived: v.boolean(),
    surroundings: v.nullable(v.picklist(SURROUNDINGS)),
  }),
);
const rounds = whole(RULING_BOUNDS.rounds);
const ruling: v.GenericSchema<Ruling> = v.variant("kind", [
  v.object({
    kind: kind("modify"),
    fighters,
    name,
    amount: whole(RULING_BOUNDS.modifier),
    on: kind("own", "attackers"),
    once: v.boolean(),
    rounds: v.nullable(rounds),
  }),
  v.object({ kind: kind("unmodify"), fighters, name: text(MOST.text) }),
  v.object({ kind: kind("loseRounds"), fighters, rounds }),
  v.object({ kind: kind("check"), fighters, against: typed(MOST.text) }),
  v.object({ kind: kind("harm", "heal"), fighters, formula: typed(FORMULA_BOUNDS.length) }),
  v.object({ kind: kind("enter"), fighters, entry }),
  v.object({ kind: kind("allow"), fighters, slot: count }),
  v.object({ kind: kind("award"), fighters, amount: whole(RULING_BOUNDS.award) }),
  v.object({ kind: kind("concede", "win"), team: name }),
  v.object({ kind: kind("draw", "abandon") }),
]);

const onOrOff = Object.entries(PRESETS.full).filter(([, value]) => typeof value === "boolean");
const changes = v.partial(
  v.object({
    ...Object.fromEntries(onOrOff.map(([key]) => [key, v.boolean()])),
    ...Object.fromEntries(Object.entries(SPEC_CHOICES).map(([key, values]) => [key, v.picklist(values)])),
    actions: v.nullable(whole(SPEC_BOUNDS.actions)),
    targetLimit: v.nullable(whole(SPEC_BOUNDS.targetLimit)),
    roundLimit: v.nullable(whole(SPEC_BOUNDS.roundLimit)),
    fee: whole(SPEC_BOUNDS.fee),
  }),
) as v.GenericSchema<Partial<Switches>>;
const terms: v.GenericSchema<Partial<Terms>> = v.partial(
  v.object({
    preset: v.picklist(PRESET_NAMES),
    changes,
    useMap: v.boolean(),
    teams: upTo(200, v.object({ id: name, name, colour: v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i)) })),
  }),
);

export const intentSchema = v.variant("type", [
  v.object({ type: kind("terms"), terms }),
  /**
   * `step` is the number of steps that the sender saw finished, so a second press does nothing. An edit can end a
   * fight without a step, and `hasEnded` keeps Next Turn from then paying its awards.
   */
  v.object({ type: kind("next"), until: kind("turn", "round"), step: count, hasEnded: v.optional(v.boolean()) }),
  v.object({
    type: kind("declare"),
    fighter: id,
    round: count,
    mode: v.picklist(ROLL_MODES),
    isDraft: v.optional(v.boolean()),
    plan: v.union([v.object({ actions }), v.object({ sealed, audience: v.optional(v.picklist(AUDIENCES)) })]),
  }),
  v.object({ type: kind("relock"), plan: id, locks }),
  v.object({
    type: kind("answer"),
    question: text(200),
    answer: v.union([v.picklist(OPTIONS), whole(TOTAL)]),
    dice: v.optional(upTo(1000, count)),
  }),
  v.object({ type: kind("rule"), ruling }),
  v.object({
    type: kind("note"),
    fighters,
    note: v.partial(v.object({ marked: v.boolean(), auto: v.boolean(), surprised: v.boolean() })),
  }),
  /** Each value edited by hand since `entry` must have its remedy, by its key. */
  v.object({ type: kind("rewind"), entry: count, remedies: v.array(v.tuple([v.string(), v.picklist(REMEDIES)])) }),
  /** Pays what the fight owes, for it is about to be deleted. */
  v.object({ type: kind("close") }),
]);
export type Intent = v.InferOutput<typeof intentSchema>;
export type IntentOf<Type extends Intent["type"]> = Extract<Intent, { type: Type }>;

/** What travels on the socket. `since` is the newest journal entry that the sender had seen. */
export const messageSchema = v.variant("type", [
  v.object({ type: kind("intent"), id, combat: id, since: count, intent: v.unknown() }),
  v.object({ type: kind("reply"), ticket: v.string(), head: count, problem: v.nullable(v.string()) }),
  v.object({ type: kind("rollCall", "here") }),
]);
export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<Type extends Message["type"]> = Message & { type: Type };

/** Names an intent in the journal and in its reply. With the sender in it, nobody can use up another's. */
export const ticketOf = (sender: User.Implementation, { id }: MessageOf<"intent">): string => `${sender.id}:${id}`;
