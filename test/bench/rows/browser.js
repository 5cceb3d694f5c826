// A round of 6 heroes against 200 in hordes, and against 20, in a GM's page and a player's.
import { setTimeout as sleep } from "node:timers/promises";
import { DECLARATIONS, openBigBattle, take, TURNS } from "../../foundry/ui/kit/big-battle-kit.js";
import { whole } from "../measure.js";
import { traced } from "../trace.js";

/** Time for a window or a card to be laid out, after the call that drew it has returned. */
const AFTERMATH_MS = 300;

/** What the GM does once the round is over. Each is the first of its kind, so loading its scripts is counted. */
const LOOKS = [
  {
    what: "opening a sheet",
    look: () =>
      game.actors
        .getName("Odo")
        .sheet.render(true)
        .then(() => null),
  },
  {
    what: "opening the planner",
    look: () =>
      new Promise((resolve) => {
        Hooks.once("renderPlanner", () => resolve());
        document.querySelector("#combat [data-action=declare]").click();
      }),
  },
  {
    what: "drawing the archers' card",
    look: async () => {
      const drawn = await game.messages.find(({ system }) => system.horde === "Archers").renderHTML();
      document.querySelector("#combat").append(Object.assign(drawn, { id: "bench-card" }));
    },
  },
  {
    what: "unfolding the archers' card",
    look: () =>
      new Promise((resolve) => {
        const card = document.querySelector("#bench-card fray-card");
        new MutationObserver(() => resolve()).observe(card, { childList: true });
        card.querySelector(".fray-unfold").click();
      }),
  },
  {
    what: "unfolding the archers in the tracker",
    look: () =>
      new Promise((resolve) => {
        document.querySelector("#bench-card").remove();
        Hooks.once("renderCombatTracker", () => resolve());
        document.querySelector("#combat [data-action=toggleFolded]").click();
      }),
  },
];

const REWIND = { what: "rewinding a round", method: "previousRound" };

async function playRound(foes) {
  const { table, pages } = await openBigBattle(foes);
  try {
    return await traced(pages, [...DECLARATIONS, ...TURNS, ...LOOKS, REWIND], (step) =>
      step.look ? pages.GM.evaluate(step.look).then(() => sleep(AFTERMATH_MS)) : take(pages, step),
    );
  } finally {
    await table.close();
  }
}

const tasksOf = ({ tasks }, user) => tasks.filter((task) => task.user === user);

/** The `fray` or `whole` time for a kind of step, in the pages of these users. Of several such steps, the median. */
function costOf(steps, what, users, part) {
  const costs = steps
    .filter((step) => step.what === what)
    .map((step) => users.flatMap((user) => tasksOf(step, user)).reduce((sum, task) => sum + task[part], 0));
  return costs.toSorted((a, b) => a - b)[costs.length >> 1];
}

function* limitsOn(steps, user, who) {
  const redraws = steps.flatMap(({ result }) => result?.[user] ?? []);
  for (const screen of ["tracker", "overlay"]) {
    const amount = Math.max(...redraws.map((counts) => counts[screen]));
    const detail = `the most in ${redraws.length} steps`;
    yield { what: `${screen} redraws for a step, 6 against 200, ${who}`, amount, atMost: 1, detail };
  }
  const tasks = steps.flatMap((step) => tasksOf(step, user).map((task) => ({ ...task, what: step.what })));
  const longest = tasks.reduce((most, task) => (task.fray > most.fray ? task : most));
  const anyones = tasks.reduce((most, task) => Math.max(most, task.whole), 0);
  yield {
    what: `Fray's longest task, 6 against 200, ${who}`,
    milliseconds: longest.fray,
    atMost: 50,
    detail: `in ${longest.what}; ${whole(anyones)} ms is the longest with layout and the stand-in`,
  };
}

export default async function* () {
  const small = await playRound(20);
  const large = await playRound(200);
  yield* limitsOn(large, "GM", "GM");
  yield* limitsOn(large, "Ana", "player");
  for (const what of new Set(large.map((step) => step.what))) {
    const { by = "GM" } = large.find((step) => step.what === what);
    const users = [...new Set([by, "GM"])];
    const [few, many] = [small, large].map((steps) => costOf(steps, what, users, "fray"));
    const detail = `${whole(few)} ms among 20; ${whole(costOf(large, what, users, "whole"))} ms with layout and the stand-in`;
    yield { what: `${what}, among 200`, milliseconds: many, detail };
  }
}
