import type { Fight, Fighter, Team } from "../model/fight.ts";
import { shareSheet } from "../model/twins.ts";

const total = (fighters: readonly Fighter[], value: (fighter: Fighter) => number): number =>
  fighters.reduce((sum, fighter) => sum + value(fighter), 0);

/** One who fled neither gives nor takes a reward. */
const hasStayed = ({ state }: Fighter): boolean => state.left !== "fled";

const stayed = ({ members }: Team): Fighter[] => members.filter(hasStayed);

/** The winners' remaining hit points become bonus points, shared by all of them and rounded up. */
function awardPayoff(fight: Fight, winners: readonly Fighter[]): void {
  const pools = new Map(winners.filter(({ state }) => !state.down).map((one) => [one.sheet ?? one, one]));
  const hp = total([...pools.values()], (winner) => winner.hp);
  const points = Math.floor(hp / fight.specs.hpPerBonusPoint);
  for (const { state } of winners) state.award = Math.ceil(points / winners.length);
}

/** The losers' experience is shared, rounded down, by all the winners but those who fell back and did nothing. */
function awardExperience(winners: readonly Fighter[], losers: readonly Fighter[]): void {
  const earners = winners.filter(({ state }) => state.hasTakenPart || !state.hasFallenBack);
  const experience = total(losers, ({ xp }) => xp);
  for (const { state } of earners) state.award = Math.floor(experience / earners.length);
}

/** Works out what each winner is owed. Nothing is paid yet. */
export function award(fight: Fight, winner: Team): void {
  if (fight.specs.reward === "payoff") return awardPayoff(fight, stayed(winner));
  awardExperience(
    stayed(winner),
    fight.fighters.filter((fighter) => fighter.team && fighter.team !== winner && hasStayed(fighter)),
  );
}

export function editAward(fight: Fight, { id, state }: Fighter, amount: number): void {
  if (amount === state.award) return;
  fight.record?.({ type: "awardEdited", by: id, from: state.award, amount });
  state.award = amount;
}

export function payAwards(fight: Fight): void {
  const { reward } = fight.specs;
  const paid = fight.fighters.filter(({ state }) => state.award > 0);
  for (const fighter of paid) {
    fighter[reward === "payoff" ? "bonusPoints" : "experience"] += fighter.state.award;
    shareSheet(fighter);
  }
  fight.state.phase = "over";
  fight.record?.({ type: "paid", reward, awards: paid.map(({ id, state }) => ({ by: id, amount: state.award })) });
}
