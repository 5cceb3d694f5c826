import fc from "fast-check";
import { expect, test } from "vitest";
import { isCriticalMiss, passes } from "../../../src/rules/dice/check.ts";
import { declare, flawIn, isAwaited } from "../../../src/rules/round/declaration.ts";
import { run } from "../../../src/rules/dice/questions.ts";
import { step } from "../../../src/rules/round/round.ts";
import { preview } from "../../../src/tactics/odds/preview.ts";
import { fights, ITEMS, movesAmong, playOut } from "../../rules/arbitraries.js";
import { use } from "../../rules/kit.js";

const modifier = fc.record({
  amount: fc.integer({ min: -30, max: 30 }),
  on: fc.constantFrom("own", "attackers"),
  once: fc.boolean(),
});
const ward = fc.constantFrom(0, 0, 99);
const burden = fc.record({ modifiers: fc.array(modifier, { maxLength: 3 }), shield: ward, sanctuary: ward });

/** A fight that is played for a while, and then one fighter's round among modifiers and wards. */
const cases = fights.chain((brawl) => {
  const ids = brawl.fighters.map(({ id }) => id);
  const items = fc.constantFrom(...ITEMS.map(({ id }) => id));
  const anyUse = fc.tuple(items, fc.constantFrom(...ids)).map((named) => use(...named));
  return fc.record({
    brawl: fc.constant({ ...brawl, specs: { ...brawl.specs, actions: null, hordes: false } }),
    burdens: fc.array(burden, { minLength: ids.length, maxLength: ids.length }),
    moves: fc.array(fc.oneof(movesAmong(ids), anyUse), { minLength: 3, maxLength: 3 }),
  });
});

const facesOf = ({ die }) => Array.from({ length: die }, (_, at) => at + 1);
const shareOf = (check, counts) => facesOf(check).filter(counts).length / check.die;

/** Plays the round with dice that favour the fighter. Gives, for each item used, the chance of its dice so falling. */
function chancesRolledAgainst(fight, fighter) {
  const chances = [];
  while (["declare", "act"].includes(fight.state.phase)) {
    if (fight.state.deed?.move.kind === "use") chances.push({ slot: fight.state.pass, chance: 1, isRolled: false });
    run(step(fight), ({ kind, by, purpose, check }) => {
      if (kind === "choice") return "pass";
      if (!check) return purpose === "damage" ? 0 : 1;
      const wanted = (rolled) =>
        passes(check, rolled) === (check.test !== "atMost") && !(purpose === "attack" && isCriticalMiss(fight, rolled));
      const current = chances.at(-1);
      if (by === fighter && !current.isRolled) current.chance *= shareOf(check, wanted);
      current.isRolled ||= purpose === "attack";
      return facesOf(check).findLast(wanted) ?? 2;
    });
  }
  return chances.map(({ slot, chance }) => [slot, expect.closeTo(chance, 9)]);
}

test("the odds shown for each action are those of the dice that are then rolled", () => {
  let compared = 0;
  const property = fc.property(cases, ({ brawl, burdens, moves }) => {
    const fight = playOut(brawl);
    if (fight.state.phase === "initiative") run(step(fight), () => 1);
    const fighter = fight.fighters.find((one) => isAwaited(fight, one));
    const actions = moves.map((move) => ({ move }));
    if (!fighter || flawIn(fight, [fighter], actions)) return;
    for (const { rank, state } of fight.fighters) {
      const { modifiers, ...wards } = burdens[rank];
      state.wards = wards;
      state.modifiers = modifiers.map((one, at) => ({ ...one, name: `m${at}`, until: null }));
    }

    const ahead = preview(fight, fighter, actions, () => true);
    const shown = moves.flatMap((move, slot) => {
      const { odds } = ahead.judge(move);
      ahead.playNext();
      return odds ? [[slot, odds.hit]] : [];
    });
    declare([fighter], actions);
    expect(shown).toEqual(chancesRolledAgainst(fight, fighter));
    compared += shown.length;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(compared).toBeGreaterThan(200);
});
