// Plays a fight at a careless table, where things are mistyped, deleted, doubled and pressed twice.
import { deepStrictEqual, ok } from "node:assert";
import { importSource } from "../../scripts/import-source.js";
import { LULL_MS } from "../foundry/kit/trials.js";
import { seatAt } from "../foundry/kit/field.js";
import { chanceOf } from "./chance.js";
import { movesDue } from "./director.js";
import { Ledger } from "./ledger.js";
import { ACCIDENTS, DISASTERS, SLIPS } from "./mistakes.js";
import { outcomeOf } from "./outcome.js";
import { Spy } from "./spy.js";

const { expectTrueExport } = await importSource("test/foundry/kit/exports.js");

const MOST_MOVES = 300;

/** Dice that were thrown because of a slip stay attached to their message, where no card shows them. */
function standingOf(view) {
  const { tokens, cards, ...rest } = JSON.parse(JSON.stringify(outcomeOf(view)));
  return {
    ...rest,
    tokens: tokens.toSorted((a, b) => a.name.localeCompare(b.name)),
    cards: cards.map(({ lines }) => lines),
  };
}

/** The names of the fighters that have a row, a token and an actor. */
const namesIn = ({ combat, scene }) =>
  scene ? [...combat.snapshot.reading.present.values()].map(({ profile }) => profile.name) : [];

/** Resolves to the number of mistakes made. Throws, with the last of them, if anything is lost or made by one. */
export async function playCarelessly(stage, seed) {
  const { table, view } = stage;
  const { maybe, pick, upTo } = chanceOf(seed, "careless");
  const [ledger, spy, told] = [new Ledger(view.client), new Spy([]), []];
  const start = (client, act) =>
    void (async () => act(seatAt(client, stage.place)))().catch((error) => client.errors.push(error));
  const finish = async (act) => {
    let result;
    start(view.client, async (seat) => (result = await act(seat)));
    await table.wait(LULL_MS);
    if (table.errors.length > 0) throw table.errors[0];
    ledger.check(view);
    return result;
  };

  async function undoSlip(name) {
    const [what, slip] = pick(Object.entries(SLIPS));
    told.push(`${name}: ${what}, and that is put right`);
    const before = standingOf(view);
    await finish(await finish((seat) => slip(seat, name)));
    deepStrictEqual(standingOf(view), before);
  }

  /** It happens at any moment of what the others are doing, unless its fighter has gone by then. */
  function scheduleAccident(name) {
    const [what, accident] = pick(Object.entries(maybe(0.1) ? DISASTERS : ACCIDENTS));
    told.push(`${name}: ${what}`);
    const strike = () =>
      view.combat && namesIn(view).includes(name) && start(view.client, (seat) => accident(seat, name));
    view.client.host.setTimeout(strike, upTo(table.network.delay * 15 + 1));
    return what;
  }

  try {
    table.network.delay = pick([0, 20]);
    ledger.check(view);
    if (maybe(0.5)) await finish(({ combat, scene }) => combat.update({ scene: scene.id }));
    let isSheetAhead = false;
    for (let moves = 0; view.combat && view.combat.phase !== "over"; moves++) {
      ok(moves < MOST_MOVES, "The fight does not end.");
      const name = pick(namesIn(view));
      const isStanding = name && !view.combat.snapshot.fight.byId.get(view.id(name))?.state.down;
      if (isStanding && maybe(0.25)) await undoSlip(name);
      const before = view.combat.system.head;
      const accident = name && maybe(0.25) && scheduleAccident(name);
      // Hit points that are typed as the fight ends, or after, are no part of it.
      isSheetAhead = accident === "0 is typed for its hit points";
      for (const { player, act } of movesDue(seed, view, spy, moves)) {
        start(stage.players.find((client) => client.name === player) ?? view.client, act);
      }
      await finish(() => {});
      if (view.combat?.phase === "setup" && view.combat.system.head === before) break;
    }
    if (view.combat && view.combat.phase !== "setup" && !isSheetAhead) await expectTrueExport(view);
    await finish(({ combat }) => combat?.delete());
  } catch (error) {
    throw new Error(`At the careless table, after:\n${told.slice(-6).join("\n")}\n${error.stack}`, { cause: error });
  }
  return told.length;
}
