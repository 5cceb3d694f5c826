// Plays a fight on, a card at a time: a fighter's turn, a horde's whole turn, or the passage to a new round.
import type { FightEvent } from "../../rules/events.ts";
import { type Fight, fighterOf } from "../../rules/fight.ts";
import { unitOf } from "../../rules/roster.ts";
import { step } from "../../rules/round.ts";
import { upNext } from "../../rules/turn.ts";
import type { Desk, OpenCard } from "../data/desk.ts";
import { fightData } from "../data/fight.ts";
import { t } from "../data/words.ts";
import { answersForStep, ask, type Asking, newAsking } from "./asking.ts";
import { announceAttack, attackUnderWay, type FinishedAttack, reportAttacks } from "./attack-hooks.ts";
import { newCard } from "./cards.ts";
import { commit } from "./commit.ts";
import { declareForAutomatons } from "./declare.ts";
import { pacer } from "./pace.ts";
import { logReveals } from "./recording.ts";
import { Rejection } from "./rejection.ts";
import { springSurprise } from "./surprise.ts";
import { openTable, type Table, tableFrom } from "./table.ts";
import { nextTurnIn } from "./turns.ts";
import { describeUnread, unreadIn } from "./unread.ts";

/** Plays on from this table as far as its desk says, or until a person must decide. */
export async function playOn(first: Table, intent: string | null = null): Promise<void> {
  const { combat } = first.reading;
  await playCard(first, intent);
  for (let desk; (desk = fightData(combat).readDesk()).until && desk.prompts.length === 0;) {
    await playCard(await openTable(combat), null);
  }
}

/** Gives a card to whoever is about to act, if it has nobody yet. */
export function assignCard(fight: Fight, card: OpenCard): void {
  const { phase, deed, pass } = fight.state;
  const fighter = deed ? fighterOf(fight, deed.by) : upNext(fight);
  if (card.by || phase !== "act" || !fighter) return;
  card.kind = "turn";
  card.by = fighter.id;
  card.names[fighter.id] = fighter.name;
  card.horde = (!deed && fight.specs.hordes && fighter.state.horde) || "";
  card.pass = deed ? null : pass;
}

function isCardDone(fight: Fight, card: OpenCard): boolean {
  const { phase, deed, pass } = fight.state;
  if (phase !== "act") return phase !== "initiative";
  const next = upNext(fight);
  if (deed || (next && !card.by)) return false;
  if (!next) return true;
  const unit = unitOf(fight, fighterOf(fight, card.by));
  // A hidden fighter who acts between two members of a horde does not split the horde's card.
  const turns = [{ fighter: next, pass }, nextTurnIn(fight)];
  return !turns.some((turn) => turn?.pass === card.pass && unit.includes(turn.fighter));
}

function ensureReadable(table: Table): void {
  const [unread] = unreadIn(table);
  if (!unread) return;
  throw Object.assign(new Rejection(describeUnread(table, unread)), {
    forPlayers: t("FRAY.Rejected.unreadForPlayers"),
  });
}

function takeStep(table: Table, asking: Asking) {
  springSurprise(table);
  return ask(table, asking, step(table.fight));
}

async function playCard(table: Table, intent: string | null): Promise<void> {
  const { fight, desk, events } = table;
  if (fight.state.outcome && desk.card?.kind !== "closing") return commit(table, { intent });
  ensureReadable(table);
  const asking = newAsking(desk.answers, true);
  const card = (desk.card ??= newCard(table, "round"));
  const attacks: FinishedAttack[] = [];
  const makeWay = pacer();

  for (let steps = 0; steps === 0 || !isCardDone(fight, card); steps++) {
    assignCard(fight, card);
    const attack = attackUnderWay(table);
    const isResumed = steps === 0 && desk.prompts.length > 0;
    if (attack && !isResumed) announceAttack(table, attack);
    const recorded = events.length;
    const progress = await takeStep(table, asking);
    if (card.kind === "round") card.round = fight.state.round;
    if ("prompts" in progress) {
      await pause(table, { intent, asking, steps, prompts: progress.prompts });
      return reportAttacks(table, attacks);
    }
    if (attack) attacks.push({ ...attack, events: events.slice(recorded) });
    await makeWay();
  }

  logReveals(table);
  await declareForAutomatons(table);
  table.desk = { until: untilAfter(table, card), answers: {}, prompts: [], card };
  await commit(table, { intent, asking, play: { unsettled: [], isCardDone: true } });
  reportAttacks(table, attacks);
}

interface Pause {
  readonly intent: string | null;
  readonly asking: Asking;
  /** How many steps were finished before the one that waits. */
  readonly steps: number;
  readonly prompts: Desk["prompts"];
}

/** The step that waits has already changed the table, so the finished ones are played again on a fresh one. */
async function pause(table: Table, { intent, asking, steps, prompts }: Pause): Promise<void> {
  const settled = tableFrom(table.reading);
  const makeWay = pacer();
  for (let again = 0; again < steps; again++) {
    await takeStep(settled, asking);
    await makeWay();
  }
  for (const fighter of settled.fight.fighters) fighter.hidden &&= fighterOf(table.fight, fighter.id).hidden;
  settled.desk = { ...table.desk, answers: answersForStep(settled, asking), prompts };
  logReveals(settled);
  const unsettled = table.events.slice(settled.events.length);
  await commit(settled, { intent, asking, play: { unsettled, isCardDone: false } });
}

/** Hidden fighters' turns are no stops: they are played with the next turn in sight, or else with the round's last. */
function untilAfter({ fight, desk, events }: Table, card: OpenCard): Desk["until"] {
  if (fight.state.phase !== "act") return null;
  if (desk.until === "round") return desk.until;
  if (card.pass === null || !upNext(fight)) return null;
  const isTurnInSight = (event: FightEvent) =>
    (event.type === "action" || event.type === "refused") && !fighterOf(fight, event.by).hidden;
  const wasSeen = [...card.lines.map(({ event }) => event), ...events].some(isTurnInSight);
  return wasSeen && nextTurnIn(fight) ? null : desk.until;
}
