// Plays a fight to its end as its users would. What it does depends only on the seed and on how the fight stands.
import { chanceOf } from "./chance.js";
import { randomMeddling, ruling } from "./meddling.js";
import { isStanding, randomPlan } from "./random-fight.js";

const MOST_MOVES = 1000;

const ownerOf = ({ combat }, id) => combat.combatants.get(id)?.players[0]?.name;

function answers(seed, view) {
  return view.prompts.map(({ id, by, kind, purpose, offers, formula }) => {
    const { pick, upTo } = chanceOf(seed, "answer", id);
    const answer = kind === "roll" ? upTo(Number(formula.split("d")[1])) : pick([...offers, { option: "pass" }]).option;
    return {
      player: purpose === "ruling" ? undefined : ownerOf(view, by),
      act: ({ combat }) => combat.answer(id, answer),
      isDone: ({ prompts }) => !prompts.some((open) => open.id === id),
    };
  });
}

/** One fighter of each unit that has yet to declare. */
function awaited({ state, fighters }) {
  const units = new Map();
  for (const one of state.phase === "declare" ? fighters : []) {
    if (isStanding(one) && one.state.initiative !== null && !one.state.slots) units.set(one.state.horde ?? one.id, one);
  }
  return [...units.values()];
}

function declarations(seed, view, spy) {
  const { fight } = view.combat.snapshot;
  return awaited(fight).map((fighter) => {
    const { id, hidden } = fighter;
    const chance = chanceOf(seed, "plan", fight.state.round, id);
    const audience = chance.pick(["everyone", "team", "nobody"]);
    const isSecret = audience !== "everyone" || hidden || fight.specs.declaration === "simultaneous";
    const actions = randomPlan(chance, fight, fighter, isSecret && spy.marker(view, fighter, audience));
    return {
      player: ownerOf(view, id),
      act: ({ combat }) => combat.declare(id, actions, { audience }),
      isDone: ({ combat }) => combat.snapshot.fight.byId.get(id).state.slots !== null,
    };
  });
}

function playingOn({ maybe }, view) {
  const { steps, order, turn, phase } = view.state;
  const isWholeRound = maybe(0.6);
  const isHidden = view.combat.snapshot.fight.byId.get(order[turn])?.hidden;
  return {
    player: phase === "act" && !isWholeRound && maybe(0.5) && !isHidden ? ownerOf(view, order[turn]) : undefined,
    act: ({ combat }) => (isWholeRound ? combat.nextRound() : combat.nextTurn()),
    isDone: ({ state, prompts }) => state.steps !== steps || prompts.length > 0,
  };
}

/** What the fight is waiting for: answers, declarations, or someone to play it on. */
export function movesDue(seed, view, spy, moment) {
  if (view.prompts.length > 0) return answers(seed, view);
  if (awaited(view.combat.snapshot.fight).length > 0) return declarations(seed, view, spy);
  return [playingOn(chanceOf(seed, "next", moment), view)];
}

function meddling(chance, view, odds) {
  const { fight } = view.combat.snapshot;
  if (fight.state.phase === "setup" || !chance.maybe(odds)) return null;
  if (!fight.state.outcome) return randomMeddling(chance, view);
  return ruling(view, { kind: "award", fighters: [fight.fighters[0].id], amount: 7 });
}

/**
 * Plays the fight on a stage. `meddles` is the chance that the GM does something else first at any pause. Resolves to
 * the lines of any step that the fight's end cut short.
 */
export async function direct(stage, { seed, spy, meddles = 0.25 }) {
  const visited = new Set();
  let cutShort = [];
  for (let moves = 0; stage.view.state.phase !== "over"; moves++) {
    if (moves > MOST_MOVES) throw new Error("The fight does not end.");
    const { view } = stage;
    const { fight, pendingStep } = view.combat.snapshot;
    const moment = [fight.state.steps, awaited(fight).length > 0].join();
    const meddle = !visited.has(moment) && meddling(chanceOf(seed, "meddle", moment), view, meddles);
    visited.add(moment);

    await stage.perform(meddle ? [meddle] : movesDue(seed, view, spy, moment));

    if (meddle && pendingStep.card && stage.view.state.outcome && !fight.state.outcome) {
      cutShort = pendingStep.card.lines.slice(pendingStep.card.settled);
    }
    spy.check(stage.view);
  }
  return cutShort;
}
