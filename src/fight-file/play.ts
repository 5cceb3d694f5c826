import { declare } from "../rules/declaration.ts";
import { endFight } from "../rules/ending.ts";
import type { FightEvent } from "../rules/events.ts";
import { type Fight, leaveDivesToOrders } from "../rules/fight.ts";
import { movesOf, NEAREST, targetsOf } from "../rules/moves.ts";
import { run } from "../rules/questions.ts";
import { step } from "../rules/round.ts";
import { declareForAll, LAST_ROUND } from "../tactics/autoplay.ts";
import { answersOf } from "./answers.ts";
import { arrived, enact, fightersNamed } from "./enact.ts";
import type { Declared, FightFile, TimedRuling } from "./fight-file.ts";
import { requireFees } from "./read.ts";
import { mapMoves } from "./scopes.ts";
import { setUpFight } from "./set-up.ts";

interface PlayOptions {
  /** In place of the file's own. */
  readonly seed?: number;
  readonly record?: (event: FightEvent, fight: Fight) => void;
}

/**
 * Plays a file as far as it goes and pays any awards. Throws a `FightFileError` on a fault that only play can show,
 * such as a scripted roll that its die cannot make.
 */
export function playFile(file: FightFile, { seed = file.seed, record }: PlayOptions = {}): Fight {
  const fight: Fight = setUpFight(file, record && ((event) => record(event, fight)));
  const { state } = fight;
  const { rounds } = file;
  if (!scriptsADive(file)) leaveDivesToOrders(fight);
  const answer = answersOf(file, seed);
  const rulingsAt = diaryOf(file.rulings);
  const rule = (...moments: string[]) => rulingsAt(moments).forEach((ruling) => run(enact(fight, ruling), answer));
  const isBetweenRounds = (played: number) => state.phase === "initiative" && state.round >= played;

  for (;;) {
    rule(`step ${state.steps}`, ...(state.phase === "declare" ? [`round ${state.round}`] : []));
    if (!rounds && isBetweenRounds(LAST_ROUND)) endFight(fight, "draw");
    if (state.phase === "reward" || state.phase === "over") break;
    if (state.steps === file.steps || (rounds && isBetweenRounds(rounds.length))) break;

    if (state.phase === "setup") requireFees(fight, file.places);
    if (state.phase === "declare" && !rounds) declareForAll(fight);
    if (state.phase === "declare") for (const declared of rounds?.[state.round - 1] ?? []) declareFrom(fight, declared);
    run(step(fight), answer);
  }

  if (state.phase === "reward") {
    rule("reward");
    run(step(fight), answer);
  }
  return fight;
}

const scriptsADive = ({ choices }: FightFile): boolean =>
  [...choices.values()].some(({ answers }) => answers.some(({ value }) => value === "dive"));

/** Looks up the rulings for some moments, in the file's order. */
function diaryOf(rulings: readonly TimedRuling[]): (moments: readonly string[]) => TimedRuling[] {
  const indexes = new Map<string, number[]>(rulings.map(({ moment }) => [moment, []]));
  for (const [index, { moment }] of rulings.entries()) indexes.get(moment)?.push(index);
  return (moments) =>
    moments
      .flatMap((moment) => indexes.get(moment) ?? [])
      .sort((a, b) => a - b)
      .flatMap((index) => rulings[index] ?? []);
}

function declareFrom(fight: Fight, { by, actions, place }: Declared): void {
  for (const id of actions.flatMap(movesOf).flatMap(targetsOf)) if (id !== NEAREST) arrived(fight, id, place);
  for (const fighter of fightersNamed(fight, by, place)) {
    const placed = mapMoves(actions, (move) =>
      move.kind === "move" && fight.ground ? { ...move, to: fight.ground.cornerAt(move.to, fighter.span) } : move,
    );
    declare([fighter], placed);
  }
}
