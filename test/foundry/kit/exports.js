// Compares a fight at the table with the replay of its export. It needs no test runner.
import { deepStrictEqual, ok } from "node:assert";
import { playFile } from "../../../src/fight-file/play/play.ts";
import { differencesFrom } from "../../../src/fight-file/play/compare-with-export.ts";
import { readFightFile } from "../../../src/fight-file/read/read.ts";

export const standingIn = ({ fighters, state }) => ({
  fighters: fighters.map(({ hp, wounds, purse, experience, bonusPoints, items, state: { left, down, award } }) => {
    // A creature's sheet keeps no earnings.
    const earnings = purse !== null && { purse, experience, bonusPoints };
    return left ?? { hp, wounds, down, award, earnings, uses: items.map(({ uses }) => uses) };
  }),
  outcome: state.outcome,
  round: state.round,
});

/** Throws unless the fight's export replays to where the fight stands. A file pays its awards at once. */
export async function expectTrueExport(gm) {
  ok(await gm.combat.exportFile(), gm.told);
  const file = readFightFile(gm.client.downloads.at(-1).data);
  const replayed = playFile(file);
  deepStrictEqual(differencesFrom(file.exported, replayed), []);
  const comparable = (fight) => {
    const { fighters, outcome, round } = structuredClone(standingIn(fight));
    const isPresent = (rank) => gm.combat.snapshot.reading.present.has(gm.combat.snapshot.fight.fighters[rank].id);
    const known = fighters.map((one, rank) =>
      !isPresent(rank) || one.hp === undefined ? null : { ...one, earnings: null },
    );
    return { fighters: known, result: outcome?.result, round };
  };
  deepStrictEqual(comparable(replayed), comparable(gm.combat.snapshot.fight));
}
