import { expect, test } from "vitest";
import { createStorage } from "../../host/headless.js";
import { foe, hero, openFight, seatAt, spell, USERS, weapon } from "../kit/kit.js";
import { eventsOf, fighterIn, reload, trio } from "../kit/trials.js";

const users = [...USERS, { name: "Cai", role: "player" }];
const rivals = () => [...trio(), hero("Tam", [4, 5], "Cai", { team: "Foes" })];
const hasHeard = ({ client }, text) => client.received.some((received) => received.includes(text));
const reads = (seat, name) => fighterIn(seat, name).plan[0].move.text;

test.each([
  ["team", ["a pit", "a pit", "a pit", ""]],
  ["nobody", ["a pit", "a pit", "", ""]],
])("a declaration for %s opens only for its readers, and travels sealed", async (audience, texts) => {
  const { table, gm, ana, ben, cai } = await openFight({ users, fighters: rivals() });
  await ana.declare("Odo", "prepare a pit", { audience });
  await table.settle();
  expect([gm, ana, ben, cai].map((seat) => reads(seat, "Odo"))).toEqual(texts);
  expect([hasHeard(cai, "a pit"), JSON.stringify(table.save()).includes("a pit")]).toEqual([false, false]);
});

test("each action is revealed as it happens, and one that never happens never is", async () => {
  const { table, gm, ana, cai } = await openFight({ users, fighters: rivals() });
  await ana.declare("Odo", "prepare a draft", { audience: "team" });
  await ana.declare("Odo", "prepare a pit; prepare a snare; prepare a net", { audience: "team" });
  const heard = async () => {
    await table.settle();
    return ["a draft", "a pit", "a snare", "a net"].filter((text) => hasHeard(cai, text));
  };
  await gm.combat.nextTurn();
  expect(await heard()).toEqual(["a pit"]);
  await gm.answer("Odo", "pass");
  expect(await heard()).toEqual(["a pit"]);
  await gm.combat.nextTurn();
  await gm.combat.rule({ kind: "draw" });
  expect(await heard()).toEqual(["a pit", "a snare"]);
});

test.each([["ana"], ["gm"], ["ana", "gm"]])("a secret outlives a reload by %s %s", async (...names) => {
  const fight = await openFight({ fighters: trio() });
  const { table, gm, ana } = fight;
  await ana.declare("Odo", "attack ogre", { audience: "nobody" });
  await reload(table, ...names.map((name) => fight[name]));
  expect(fighterIn(ana, "Odo").plan[0].move.kind).toBe("use");
  await gm.combat.nextRound();
  expect(gm.hp("Ogre")).toEqual([99]);
});

async function inNewBrowser() {
  const { table, place, gm, ana } = await openFight({ fighters: trio() });
  await ana.declare("Odo", "attack ogre", { audience: "nobody" });
  ana.client.drop();
  gm.client.drop();
  await table.settle();
  const moved = seatAt(await table.join("GM", { storage: createStorage() }), place);
  await reload(table, moved);
  await moved.combat.nextTurn();
  expect([moved.state.phase, moved.told]).toEqual(["declare", expect.stringContaining("secret declaration of Odo")]);
  return { table, gm: moved, ana };
}

test("a GM in a new browser is let in when the secret's author connects", async () => {
  const { table, gm, ana } = await inNewBrowser();
  await reload(table, ana);
  await gm.combat.nextRound();
  expect(gm.hp("Ogre")).toEqual([99]);
});

test("a GM in a new browser can declare afresh for an author who is away, or end the fight and pay", async () => {
  const afresh = await inNewBrowser();
  await afresh.gm.declare("Odo", "attack ogre");
  await afresh.gm.combat.nextRound();
  expect(afresh.gm.hp("Ogre")).toEqual([99]);

  const { gm } = await inNewBrowser();
  await gm.combat.rule({ kind: "win", team: "Heroes" });
  await gm.combat.nextTurn();
  expect(gm.state.phase).toBe("over");
});

const lurker = (at, more) => foe("Lurker", at, { token: { hidden: true }, ...more });

/** Every name that a player's chat log has to show: its cards' speakers and takers, and their open lines' fighters. */
function namesShownTo({ client }) {
  const shown = client.game.messages.filter(({ visible }) => visible);
  return new Set(
    shown.flatMap(({ speaker, system: { card } }) => {
      const open = JSON.stringify([card.by, card.lines.filter(({ hidden }) => !hidden)]);
      const names = Object.entries(card.names).flatMap(([id, name]) => (open.includes(id) ? name : []));
      return [speaker.alias, card.horde, ...names, ...client.notifications.map(({ message }) => message)];
    }),
  );
}

test("a hidden enemy rolls, declares, moves and is refused for two rounds, and only the GM learns of it", async () => {
  const { table, gm, ana } = await openFight({ fighters: [lurker([20, 20]), ...trio()] });
  for (let round = 1; round <= 2; round++) {
    await gm.declare("Lurker", "advance odo; attack odo");
    await gm.combat.nextTurn();
    await table.settle();
    expect([ana.combat.turn, fighterIn(ana, "Lurker").plan[0].move.kind]).toEqual([null, "prepare"]);
    await gm.combat.nextRound();
  }
  await table.settle();
  expect([await ana.declare("Odo", "attack lurkr"), ana.told]).toEqual([false, expect.not.stringContaining("Lurker")]);
  expect(await ana.declare("Odo", [{ move: { kind: "advance", target: gm.id("Lurker") } }])).toBe(false);
  expect([...namesShownTo(ana)].join()).not.toContain("Lurker");
  expect(ana.client.game.messages.contents[0].rolls).toHaveLength(3);
  expect([eventsOf(gm, "action").length, eventsOf(gm, "refused").length]).toEqual([2, 2]);
});

test.each([
  ["heals a teammate", (gm) => gm.declare("Lurker", "cast mend on ogre").then(() => gm.combat.nextRound())],
  ["is deleted", (gm) => gm.token("Lurker").delete()],
  ["shares a win", (gm) => gm.combat.rule({ kind: "win", team: "Foes" }).then(() => gm.combat.nextTurn())],
])("a hidden fighter that %s stays unnamed", async (_, act) => {
  const fighters = [
    { ...lurker([7, 7], { items: [spell("Mend", { purpose: "heal" })] }), type: "character", team: "Foes" },
    ...trio(),
  ];
  const { table, gm, ana } = await openFight({ fighters, terms: { changes: { reward: "payoff" } } });
  await act(gm);
  await table.settle();
  expect(Object.values(gm.cards.findLast(({ kind }) => kind !== "round").names)).toContain("Lurker");
  expect([...namesShownTo(ana)]).not.toContain("Lurker");
});

test.each([
  ["a blow", [4, 5], weapon("Claw")],
  ["a kick", [2, 5], weapon("Kick", { kind: "kick" })],
])("%s shows a hidden fighter by the time that its victim is asked", async (_, at, item) => {
  const { table, gm, ana } = await openFight({ fighters: [lurker(at, { items: [item] }), ...trio()] });
  await gm.declare("Lurker", "attack odo");
  await ana.declare("Odo", "hold");
  await gm.combat.nextTurn();
  await table.settle();
  expect([ana.token("Lurker").hidden, namesShownTo(ana).has("Lurker")]).toEqual([false, true]);
  await ana.answer("Odo", "pass");
  expect([ana.hp("Odo"), ana.token("Lurker")._source.x]).toEqual([[99], 400]);
});

test("a hidden fighter that the GM shows during its prompt is named from then on", async () => {
  const { table, gm, ana } = await openFight({ fighters: [lurker([9, 9]), ...trio()] });
  await gm.declare("Lurker", "prepare a snare");
  await gm.combat.nextTurn();
  await table.settle();
  expect(namesShownTo(ana).has("Lurker")).toBe(false);
  await gm.token("Lurker").update({ hidden: false });
  await gm.combat.combatants.getName("Lurker").update({ hidden: false });
  await gm.answer("Lurker", "pass");
  await gm.combat.nextTurn();
  await table.settle();
  expect([namesShownTo(ana).has("Lurker"), ana.state.round]).toEqual([true, 2]);
});
