// The one writer. It runs in the seated tab alone, and does one thing at a time.
import { fightData } from "../data/fight.ts";
import { notify, t } from "../data/words.ts";
import { followsEdits } from "./aside.ts";
import { clearBackstage } from "./backstage.ts";
import { forgetDeletedCards } from "./chat.ts";
import { admit, isDone } from "./door.ts";
import { handle, isPaused, review } from "./handle.ts";
import { type Intent, type MessageOf, ticketOf } from "./intents.ts";
import { finishEntry } from "./journal.ts";
import { updateMarks } from "./marks.ts";
import { onMessage, post } from "./post.ts";
import { isFromNewerFray } from "./reading.ts";
import { causeOf, Rejection, rejection } from "./rejection.ts";
import { isSeated, seekSeat, Unseated, watchSeat } from "./seat.ts";
import { sendFirst } from "./send.ts";
import { restack } from "./stacking.ts";
import { viewOf } from "./view.ts";
import { onDocumentChange } from "./watch.ts";

/** How many replies are kept, to give again to a sender who missed one. */
const KEPT_REPLIES = 500;

let queue = Promise.resolve();
/** By ticket; null while the intent is in the queue. */
const replies = new Map<string, MessageOf<"reply"> | null>();
let isReviewQueued = false;
const editedActors = new Set<Actor.Implementation>();
const movedTokens = new Set<TokenDocument.Implementation>();
/** Fights whose last write failed. They wait for the GM, who has been told, rather than fail again and again. */
const stalled = new WeakSet<Combat.Implementation>();

function enqueue(job: () => Promise<void>): void {
  queue = queue.then(job).catch((error: unknown) => void explain(error));
}

/** The rejection that a failure comes to. The GM is told of any that is not the sender's own doing. */
function explain(error: unknown, combat?: Combat.Implementation): Rejection {
  if (error instanceof Rejection) return error;
  if (error instanceof Unseated || (combat && !game.combats.has(combat.id ?? ""))) return rejection("gone");
  console.warn(error);
  const isHalfDone = !!combat && isPaused(combat);
  if (isHalfDone) stalled.add(combat);
  notify("error", t(isHalfDone ? "FRAY.Table.failed" : "FRAY.Table.unsaved", { cause: causeOf(error) }));
  return rejection(isHalfDone ? "paused" : "unsaved");
}

async function carryOut(message: MessageOf<"intent">, sender: User.Implementation, intent: Intent): Promise<void> {
  const combat = game.combats.get(message.combat);
  const ticket = ticketOf(sender, message);
  let problem: string | null = null;
  try {
    if (!isSeated()) throw new Unseated();
    if (!combat) throw rejection("gone");
    if (isFromNewerFray(combat)) throw rejection("newer");
    stalled.delete(combat);
    if (!isDone(combat, ticket, message.since)) await handle(combat, sender, ticket, intent);
  } catch (error) {
    // With no reply, the sender asks the next referee.
    if (error instanceof Unseated) return void replies.delete(ticket);
    problem = explain(error, combat).messageFor(sender);
  }
  reply({ type: "reply", ticket, head: combat ? fightData(combat).head : 0, problem });
}

function reply(message: MessageOf<"reply">): void {
  replies.set(message.ticket, message);
  for (const oldest of replies.keys()) {
    if (replies.size <= KEPT_REPLIES) break;
    replies.delete(oldest);
  }
  post(message);
}

function receive(message: MessageOf<"intent">, sender: User.Implementation): void {
  if (!isSeated()) return seekSeat();
  const ticket = ticketOf(sender, message);
  const known = replies.get(ticket);
  if (known) post(known);
  if (known !== undefined) return;
  try {
    const intent = admit(message, sender);
    replies.set(ticket, null);
    enqueue(() => carryOut(message, sender, intent));
  } catch (error) {
    reply({ type: "reply", ticket, head: 0, problem: explain(error).message });
  }
}

async function lookOver(combat: Combat.Implementation): Promise<void> {
  if (!isSeated() || stalled.has(combat) || isFromNewerFray(combat)) return;
  await (followsEdits(combat) || fightData(combat).phase === "setup" ? review : finishEntry)(combat);
  await forgetDeletedCards(combat);
}

async function restackMoved(): Promise<void> {
  const moved = new Set(movedTokens);
  movedTokens.clear();
  for (const combat of game.combats.contents) {
    const table = combat.combatants.some(({ token }) => !!token && moved.has(token)) && viewOf(combat);
    if (table) await restack(table, moved);
  }
}

/** However many documents change at once, each fight is looked over once. */
function reviewSoon(): void {
  if (isReviewQueued || !isSeated()) return;
  isReviewQueued = true;
  enqueue(async () => {
    isReviewQueued = false;
    for (const combat of game.combats.contents) await lookOver(combat).catch((error) => explain(error, combat));
    const actors = [...editedActors];
    editedActors.clear();
    if (actors.length > 0) await updateMarks(actors);
    if (movedTokens.size > 0) await restackMoved();
    if (isSeated()) await clearBackstage();
  });
}

export function startReferee(): void {
  onMessage((message, sender) => message.type === "intent" && receive(message, sender));
  onDocumentChange((document) => {
    if (isSeated() && document instanceof Actor && !document.pack) editedActors.add(document);
    reviewSoon();
  });
  Hooks.on("updateToken", (token, changed) => {
    if (isSeated() && ("x" in changed || "y" in changed)) movedTokens.add(token);
  });
  Hooks.on("deleteActor", (actor) => void editedActors.delete(actor));
  Hooks.on("deleteChatMessage", reviewSoon);
  watchSeat((handOver) => {
    enqueue(handOver);
    reviewSoon();
    sendFirst();
  });
}
