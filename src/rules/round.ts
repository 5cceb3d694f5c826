// The course of a fight, one step at a time. A host may stop between any two steps.
import { carryOut, finishDeed } from "./deed.ts";
import { endFight, endIfDecided } from "./ending.ts";
import { countClosing } from "./falling-back.ts";
import { collectFee } from "./fees.ts";
import type { Fight } from "./fight.ts";
import { rollInitiative } from "./initiative.ts";
import { followThrough } from "./kick.ts";
import { removeModifiers } from "./modifiers.ts";
import { NO_PLAN } from "./moves.ts";
import { lapsePlaces } from "./places.ts";
import { type Autopilot, DONE, type Rule } from "./questions.ts";
import { payAwards } from "./rewards.ts";
import { reviewStanding } from "./standing.ts";
import { type Deed, type Modifier, NOBODY } from "./state.ts";
import { moveOn, takeUp, upNext } from "./turn.ts";
import { expireWards, takeUpReadiedWards } from "./wards.ts";

/**
 * Takes the fight's next step: the start, a round's initiative, the close of declarations, taking up an action,
 * carrying it out, the end of a round, or paying the awards.
 */
export function* step(fight: Fight): Rule {
  const { phase, deed } = fight.state;
  if (phase === "over") return;
  yield* beginStep(fight);
  endStep(fight, deed);
}

/** Takes the next step with a host that can answer at once. Most steps ask nothing, and so need no generator. */
export function runStep(fight: Fight, autopilot: Autopilot): void {
  const { phase, deed } = fight.state;
  if (phase === "over") return;
  fight.autopilot = autopilot;
  const rest = beginStep(fight);
  // No rule pauses, so one call takes it to its end.
  if (rest !== DONE) rest.next();
  fight.autopilot = null;
  endStep(fight, deed);
}

/** Takes as much of a step as needs no question, and returns the rest. */
function beginStep(fight: Fight): Rule {
  const { state } = fight;
  switch (state.phase) {
    case "act": {
      if (state.deed) return carryOut(fight, state.deed);
      const fighter = upNext(fight);
      if (fighter) takeUp(fight, fighter, state.pass);
      else endRound(fight);
      break;
    }
    case "setup":
      start(fight);
      break;
    case "initiative":
      beginRound(fight);
      return rollInitiative(fight);
    case "declare":
      state.phase = "act";
      state.pass = state.turn = 0;
      break;
    case "reward":
      payAwards(fight);
      break;
    case "over":
  }
  return DONE;
}

function endStep(fight: Fight, carriedOut: Deed | null): void {
  if (carriedOut) finishDeed(fight, carriedOut);
  fight.state.steps++;
  settle(fight);
}

/** After any change, ends the fight if it is decided, and otherwise finds who acts next. */
export function settle(fight: Fight): void {
  endIfDecided(fight);
  if (fight.state.deed === null) moveOn(fight);
}

function start(fight: Fight): void {
  fight.state.phase = "initiative";
  for (const fighter of fight.fighters) {
    collectFee(fight, fighter);
    takeUpReadiedWards(fight, fighter);
    reviewStanding(fight, fighter);
  }
}

function beginRound(fight: Fight): void {
  const { state } = fight;
  state.round++;
  fight.record?.({ type: "roundBegan", round: state.round });
  for (const fighter of fight.fighters) {
    fighter.plan = NO_PLAN;
    fighter.state.slots = fighter.state.initiative = null;
    fighter.state.reactions = 0;
    fighter.state.attackedBy = fighter.state.approachedBy = fighter.state.kickedBy = NOBODY;
  }
  for (const fighter of fight.fighters) followThrough(fight, fighter);
}

function endRound(fight: Fight): void {
  const { state, specs } = fight;
  const hasRunOut = ({ until }: Modifier) => until !== null && until <= state.round;
  for (const fighter of fight.fighters) {
    countClosing(fight, fighter);
    lapsePlaces(fight, fighter);
    expireWards(fight, fighter);
    removeModifiers(fighter, hasRunOut);
  }
  state.phase = "initiative";
  if (specs.roundLimit !== null && state.round >= specs.roundLimit) endFight(fight, "draw");
}
