import { grown } from "../geometry/lists.ts";
import { attack } from "./attack.ts";
import { castDefensive } from "./defensive-spell.ts";
import { beginClosing, fallBack, reviewFallingBack, rejoinMelee } from "./falling-back.ts";
import { type Fight, type Fighter, fighterOf, isStanding } from "./fight.ts";
import { isDefensive } from "./item.ts";
import { advance, moveTo, retreat } from "./movement.ts";
import type { Approach, Move, Use } from "./moves.ts";
import { releaseIfApart } from "./places.ts";
import { startProtect } from "./protect.ts";
import { choose, DONE, NO_CHOICES, type Rule } from "./questions.ts";
import { isThereFor } from "./refusals.ts";
import { itemOf } from "./roster.ts";
import type { Deed } from "./state.ts";

/** Carries out an action that has been taken up. If the GM has since removed what it needs, it comes to nothing. */
export function carryOut(fight: Fight, { by, move, isOnNearest }: Deed): Rule {
  const fighter = fighterOf(fight, by);
  if (!isStanding(fighter)) return DONE;
  if (move.kind === "use" || move.kind === "advance" || move.kind === "prepare") fighter.state.hasTakenPart = true;
  if (move.kind === "use") return use(fight, fighter, move);
  if (move.kind === "prepare") return awaitRuling(fight, fighter);
  go(fight, fighter, move, isOnNearest);
  return DONE;
}

/** Puts away a deed that has been carried out. */
export function finishDeed(fight: Fight, { by, move }: Deed): void {
  // A kick that is turned away, or a blow that the GM allows from afar, claims a place that it cannot keep.
  if (move.kind === "use") releaseIfApart(fight, fighterOf(fight, by));
  fight.state.deed = null;
}

function use(fight: Fight, fighter: Fighter, move: Use): Rule {
  const item = itemOf(fighter, move.item);
  if (!item) return DONE;
  let targets: Fighter[] = [];
  for (const id of move.targets) {
    const target = fighterOf(fight, id);
    if (isThereFor(item, target)) targets = grown(targets, target);
  }
  if (targets.length === 0) return DONE;
  return isDefensive(item) ? castDefensive(fight, fighter, item, targets) : attack(fight, fighter, item, targets);
}

function* awaitRuling(fight: Fight, by: Fighter): Rule {
  yield* choose(fight, { kind: "choice", by, purpose: "ruling", offers: [], victim: by, later: NO_CHOICES });
}

function go(fight: Fight, fighter: Fighter, move: Move, isOnNearest: boolean): void {
  if (move.kind === "hold") return;
  if (move.kind === "fallBack") return fallBack(fight, fighter);
  if ("target" in move) goTo(fight, fighter, move, isOnNearest);
  else if (move.kind === "move") moveTo(fight, fighter, move.to);
  else retreat(fight, fighter);
  reviewFallingBack(fight, fighter);
}

function goTo(fight: Fight, fighter: Fighter, { kind, target }: Approach, isOnNearest: boolean): void {
  const other = fighterOf(fight, target);
  if (!isStanding(other)) return;
  if (kind !== "advance") return startProtect(fight, fighter, other, kind);
  rejoinMelee(fighter);
  beginClosing(fighter, other);
  advance(fight, fighter, other, isOnNearest);
}
