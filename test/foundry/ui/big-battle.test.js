import { expect, onTestFinished, test } from "vitest";
import { DECLARATIONS, openBigBattle, take, TURNS } from "./kit/big-battle-kit.js";

const SLOW = 400_000;
const ONCE = { tracker: 1, overlay: 1 };

test("with 6 heroes against 200, each step redraws the tracker and the overlay once", { timeout: SLOW }, async () => {
  const { table, pages } = await openBigBattle(200);
  onTestFinished(() => table.close());
  for (const step of [...DECLARATIONS, ...TURNS, { what: "a rewind", method: "previousRound" }]) {
    expect.soft(await take(pages, step), step.what).toEqual({ GM: ONCE, Ana: ONCE });
  }
});
