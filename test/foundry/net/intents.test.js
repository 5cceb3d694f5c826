import { expect, test } from "vitest";
import { openFight } from "../kit/kit.js";
import { fighterIn, LULL_MS, reload, trio, untilPrompt, writesDuring } from "../kit/trials.js";

const HOLD = [{ move: { kind: "hold" } }];
let sent = 0;

/** Posts an intent as it is, past the checks of the sender's own page, and gives what the referee said. */
async function post(table, { client, combat }, intent, more) {
  await table.settle();
  const message = { type: "intent", id: `raw${++sent}`, combat: combat.id, since: combat.system.head, intent, ...more };
  const read = client.received.length;
  client.game.socket.emit("system.fray", message);
  await table.settle();
  const heard = client.received.slice(read).map((text) => JSON.parse(text).args?.[0]);
  const problem = heard.find((one) => one?.type === "reply")?.problem;
  return problem && client.game.i18n.format(problem.key, problem.data);
}

const declaring = (seat, name, more) => ({
  type: "declare",
  fighter: seat.id(name),
  round: 1,
  mode: "public",
  plan: { actions: HOLD },
  ...more,
});
const planning = (seat, ...moves) => declaring(seat, "Odo", { plan: { actions: moves.map((move) => ({ move })) } });

const BAD = [
  ["nothing", () => null, "bad value"],
  ["of an unknown type", () => ({ type: "win" }), "bad value at “type”"],
  ["with a field of the wrong type", (ana) => declaring(ana, "Odo", { round: "1" }), "bad value at “round”"],
  ["with an unknown move", (ana) => planning(ana, { kind: "fly" }), "bad value"],
  ["oversized", (ana) => declaring(ana, "Odo", { padding: "x".repeat(70_000) }), "too large"],
  ["for a round gone by", (ana) => declaring(ana, "Odo", { round: 0 }), "moved on"],
  ["for a teammate", (ana) => declaring(ana, "Wren"), "your own fighters"],
  [
    "for an opponent, in the GM's name",
    (ana) => declaring(ana, "Ogre", { user: ana.client.game.users.activeGM.id }),
    "your own fighters",
  ],
  ["for nobody", (ana) => declaring(ana, "Odo", { fighter: "__proto__" }), "your own fighters"],
  ["at nobody", (ana) => planning(ana, { kind: "advance", target: "constructor" }), "not in this fight"],
  ["over the action limit", (ana) => planning(ana, ...Array(4).fill({ kind: "hold" })), "3"],
  [
    "badly sealed",
    (ana) => declaring(ana, "Odo", { plan: { sealed: { digest: "", text: "", locks: [] } } }),
    "could not open",
  ],
  ["an answer to no question", () => ({ type: "answer", question: "1:x", answer: "dive" }), "answered already"],
  ["to play on out of turn", (ana) => ({ type: "next", until: "round", step: ana.state.steps }), "Only the GM"],
  ["a ruling", () => ({ type: "rule", ruling: { kind: "win", team: "Heroes" } }), "Only a GM"],
  ["to concede for the other side", () => ({ type: "rule", ruling: { kind: "concede", team: "Foes" } }), "captain"],
  ["to change the terms", () => ({ type: "terms", terms: { teams: [] } }), "Only a GM"],
  ["to mark a defeat", (ana) => ({ type: "note", fighters: [ana.id("Ogre")], note: { marked: true } }), "Only a GM"],
  ["to rewind", () => ({ type: "rewind", entry: 1, remedies: [] }), "Only a GM"],
  ["to close the fight", () => ({ type: "close" }), "Only a GM"],
];

test("a bad intent of any kind changes nothing, and its sender is told why", async () => {
  const { table, ana } = await openFight({ fighters: trio() });
  for (const [kind, make, reason] of BAD) {
    let problem;
    const writes = await writesDuring(table, async () => (problem = await post(table, ana, make(ana))));
    expect([kind, problem, writes]).toEqual([kind, expect.stringContaining(reason), []]);
  }
  expect(await post(table, ana, declaring(ana, "Odo"), { combat: "none" })).toContain("no longer exists");
  expect(await post(table, ana, declaring(ana, "Odo"))).toBeNull();
});

test("an answer must be the sender's to give, on offer, and the first", async () => {
  const { table, gm, ana, ben } = await openFight({ fighters: trio() });
  await untilPrompt({ table, gm }, "Wren");
  const answer = (option) => ({ type: "answer", question, answer: option });
  const [{ id: question }] = gm.prompts;
  expect(await post(table, ana, answer("dive"))).toContain("your own fighters");
  expect(await post(table, ben, answer("dodge"))).toContain("not one of the possible");
  expect(await post(table, ben, answer("pass"))).toBeNull();
  expect(await post(table, ben, answer("dive"))).toContain("answered already");
  expect(gm.hp("Odo", "Wren")).toEqual([99, 100]);
});

test("a roll of one's own dice must be one that they can show", async () => {
  const { table, gm, ana } = await openFight({ fighters: trio(), begin: false });
  await gm.client.game.settings.set("fray", "physicalDice", "players");
  await gm.combat.startCombat();
  await table.settle();
  const rolling = (answer) => post(table, ana, { type: "answer", question: ana.prompts[0].id, answer });
  expect([await rolling(11), await rolling(0), await rolling(10)]).toEqual([
    expect.any(String),
    expect.any(String),
    null,
  ]);
});

test("a repeated intent is done once, even by a referee that has reloaded since", async () => {
  const { table, gm, ana } = await openFight({ fighters: trio() });
  const again = { id: "same", since: ana.combat.system.head };
  await post(table, ana, declaring(ana, "Odo"), again);
  await ana.declare("Odo", "retreat");
  expect(await post(table, ana, declaring(ana, "Odo"), again)).toBeNull();
  await reload(table, gm);
  expect(await post(table, ana, declaring(ana, "Odo"), again)).toBeNull();
  expect(fighterIn(gm, "Odo").plan[0].move.kind).toBe("retreat");
});

test("one player cannot use up the id of another's intent", async () => {
  const { table, gm, ana, ben } = await openFight({ fighters: trio() });
  const same = { id: "same", since: ana.combat.system.head };
  await post(table, ben, declaring(ben, "Wren"), same);
  await post(table, ana, declaring(ana, "Odo"), same);
  expect(fighterIn(gm, "Odo").state.slots).toEqual(["planned"]);
});

test("an intent from before a rewind is late", async () => {
  const { table, gm, ana } = await openFight({ fighters: trio() });
  const since = ana.combat.system.head;
  await untilPrompt({ table, gm });
  await gm.combat.previousTurn();
  expect(await post(table, ana, declaring(ana, "Odo"), { since })).toContain("moved on");
});

test("a flood is turned away for a few seconds, and endless redrafting for the round", async () => {
  const { table, gm, ana } = await openFight({ fighters: trio() });
  const burst = async (count) => {
    const problems = [];
    while (problems.length < count) problems.push(await post(table, ana, declaring(ana, "Odo")));
    return problems;
  };
  expect((await burst(51)).slice(49)).toEqual([null, expect.stringContaining("Too many requests")]);
  await table.wait(LULL_MS);
  expect((await burst(11)).slice(9)).toEqual([null, expect.stringContaining("60 times")]);
  expect(await gm.declare("Odo", "retreat")).toBe(true);
  await gm.combat.nextRound();
  await table.settle();
  expect([await ana.declare("Odo", "hold"), await ana.declare("Odo", "retreat")]).toEqual([true, true]);
});

test("where declarations must be secret, an open one is turned away", async () => {
  const { table, ana } = await openFight({ fighters: trio(), terms: { preset: "arena" } });
  expect(await post(table, ana, declaring(ana, "Odo"))).toContain("has to be secret");
});

test("a captain declares for a teammate only while the GM has it marked absent", async () => {
  const { table, gm, ana } = await openFight({ fighters: trio() });
  expect(await ana.declare("Wren", "hold")).toBe(false);
  await gm.combat.rule({ kind: "enter", fighters: [gm.id("Wren")], entry: { absent: true } });
  await table.settle();
  expect(await ana.declare("Wren", "hold")).toBe(true);
});

test("what Foundry lets a player write on the Combat decides nothing", async () => {
  const { table, gm, ana } = await openFight({ fighters: trio() });
  const { state, fighters } = gm.combat.snapshot.fight;
  await ana.combat.update({ round: 9, turn: 1 });
  await ana.combat.combatants.getName("Odo").update({ initiative: 99, defeated: true });
  await expect(ana.combat.update({ "system.head": 0 })).rejects.toThrow("lacks permission");
  await table.settle();
  expect(gm.state).toEqual(state);
  expect(fighterIn(gm, "Odo").state).toEqual(fighters[1].state);
  await ana.declare("Odo", "hold");
  expect([ana.combat.round, ana.combat.turns[0].name]).toEqual([1, "Ogre"]);
});
