import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { playFile } from "../../../src/fight-file/play/play.ts";
import { readFightFile } from "../../../src/fight-file/read/read.ts";
import { standingIn } from "../kit/exports.js";
import { direct } from "../../soak/director.js";
import { GRIDS, randomFight } from "../../soak/random-fight.js";
import { Spy } from "../../soak/spy.js";
import { openStage } from "../../soak/stage.js";

/** For each grid. Set the variable for a longer run. */
const FIGHTS = Number(process.env.FIGHTS ?? 2);
const GRIDLESS = 0;
const cases = GRIDS.flatMap((grid, at) => Array.from({ length: FIGHTS }, (_, count) => [grid, 1000 * at + count]));

/** A file gives fighters new ids, so they are compared by their place in the roster. */
const rollsIn = (fight, events) =>
  events
    .filter(({ type }) => type === "roll")
    .map(({ by, purpose, rolled, check }) => [fight.byId.get(by).rank, purpose, rolled, check?.need].join());

async function playBothWays(grid, seed, meddles) {
  const stage = await openStage(seed, randomFight(seed, grid));
  onTestFinished(() => stage.table.close());
  const cutShort = await direct(stage, { seed, meddles, spy: new Spy(stage.players) });
  const { combat, client, events: shown } = stage.view;
  expect([await combat.exportFile(), stage.table.errors]).toEqual([true, []]);

  const [{ data }] = client.downloads;
  const events = [];
  const replayed = playFile(readFightFile(data), { record: (event) => events.push(event) });
  const { fight } = combat.snapshot;
  expect(standingIn(replayed)).toEqual(standingIn(fight));
  const unfinished = rollsIn(
    fight,
    cutShort.map(({ event }) => event),
  );
  return { atTable: rollsIn(fight, shown), inFile: [...rollsIn(replayed, events), ...unfinished], file: parse(data) };
}

test.each(cases)("on grid %s, fight %i has the same rolls and hit points in a file", async (grid, seed) => {
  const { atTable, inFile, file } = await playBothWays(grid, seed, 0);
  expect(inFile).toEqual(atTable);
  // A value that the table got wrong would pass for an edit by hand. Without a grid, tokens round to whole pixels.
  const edited = (file.rulings ?? []).flatMap(({ edit = [] }) => edit.flatMap(Object.keys));
  expect(edited.filter((key) => grid !== GRIDLESS || !["id", "at"].includes(key))).toEqual([]);
});

test.each(cases)("on grid %s, fight %i replays through rulings, edits, newcomers and rewinds", async (grid, seed) => {
  const { atTable, inFile } = await playBothWays(grid, seed + 500, 0.5);
  // A ruling made during a prompt is played before that step, but its card comes after.
  expect(inFile.sort((a, b) => a.localeCompare(b))).toEqual(atTable.sort((a, b) => a.localeCompare(b)));
});
