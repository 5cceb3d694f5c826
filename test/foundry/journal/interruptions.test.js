import { describe, expect, test } from "vitest";
import { createStorage } from "../../host/headless/client.js";
import { outcomeOf } from "../../soak/outcome.js";
import { foe, hero, openFight, seatAt, weapon } from "../kit/kit.js";
import { duel, fighterIn, LULL_MS, reload, takeErrors, trio, untilPrompt } from "../kit/trials.js";

const writesOn = (generation) =>
  [
    ["Combat", "Combatant", "Token", "ChatMessage"],
    ["Combat", "ChatMessage"],
    ["Combat", ...(generation === 13 ? ["Actor", "Item"] : ["Actor+Item"]), "ChatMessage", "ActiveEffect"],
  ].flat();

/** A hidden ogre spends a use of its club on Odo. Wren dives, fails to block, and goes down. */
async function playDive(generation, fault) {
  const fighters = [
    foe("Ogre", [6, 6], { token: { hidden: true }, items: [weapon("Club", { uses: { value: 2, max: 2 } })] }),
    hero("Odo", [5, 5], "Ana"),
    hero("Wren", [6, 5], "Ben", { system: { hp: { value: 9, max: 9 } } }),
  ];
  const dice = { "Ogre.location": 5, "Ogre.damage": 12, "Wren.agility": 20, "Wren.block": 90 };
  const { table, gm, ben } = await openFight({ fighters, dice, generation });
  await gm.declare("Ogre", "attack odo");
  await ben.declare("Wren", "hold");
  await table.settle();

  const before = table.writes.length;
  const spoilt = fault && table.interrupt(fault);
  const errors = [];
  const isAsked = (purpose) => gm.prompts[0]?.purpose === purpose;
  for (const [act, isDone] of [
    [() => gm.combat.nextTurn(), () => isAsked("dive")],
    [() => ben.answer("Wren", "dive"), () => isAsked("defend")],
    [() => ben.answer("Wren", "block"), () => gm.prompts.length === 0],
  ]) {
    for (let tries = 0; tries < 2 && !isDone(); tries++) {
      void act();
      await table.wait(LULL_MS);
      if (!gm.client.isConnected) await reload(table, gm);
      errors.push(...takeErrors(gm));
      if (gm.client.notifications.splice(0).some(({ message }) => message.includes("press Next Turn"))) {
        await gm.combat.nextTurn();
      }
    }
  }
  await table.settle();
  const writes = table.writes.slice(before).map(({ type }) => type);
  return { outcome: JSON.parse(JSON.stringify(outcomeOf(gm))), errors, writes, isSpoilt: !!spoilt?.client };
}

describe.each([13, 14])("on v%i an attack with a dive", (generation) => {
  const WRITES = writesOn(generation);
  let calm;
  const calmPlay = async () => (calm ??= await playDive(generation));

  test("makes these writes", async () => {
    const { writes, outcome } = await calmPlay();
    expect(writes).toEqual(WRITES);
    expect(outcome.tokens.map(({ hp, uses }) => [hp.value, uses[0]])).toEqual([
      [100, 1],
      [100, 1],
      [0, 1],
    ]);
  });

  describe.each(["fail", "veto", "drop-before", "drop-after"])("comes out the same after a %s", (how) => {
    test.each(WRITES.map((type, at) => [at + 1, type]))("at write %i, to the %s", async (at, type) => {
      const { outcome, errors, isSpoilt } = await playDive(generation, { at, how });
      expect([isSpoilt, outcome]).toEqual([true, (await calmPlay()).outcome]);
      // Foundry does not say when a status is vetoed, and the next look at the actor puts it right. A batch is made good.
      const isTold = type !== "Actor+Item" && (how === "fail" || (how === "veto" && type !== "ActiveEffect"));
      expect(errors).toHaveLength(isTold ? 1 : 0);
    });
  });
});

test("a card that is always vetoed pauses the fight once, and then the fight goes on without cards", async () => {
  const { gm } = await openFight({ fighters: duel() });
  const veto = gm.client.Hooks.on("preCreateChatMessage", () => false);
  await gm.declare("Ogre", "attack odo; attack odo; attack odo");
  await gm.combat.nextTurn();
  expect(takeErrors(gm)).toEqual([expect.stringContaining("another module may have blocked it")]);
  await gm.combat.nextTurn();
  expect([gm.hp("Odo"), gm.told]).toEqual([[99], expect.stringContaining("going on without")]);
  await gm.combat.nextTurn();
  gm.client.Hooks.off("preCreateChatMessage", veto);
  await gm.combat.nextTurn();
  expect([gm.hp("Odo"), gm.cards.map(({ kind }) => kind)]).toEqual([[97], ["round", "turn"]]);
});

test("a declaration that cannot be saved is not made, and nobody is told to press Next Turn", async () => {
  const { table, gm, ana } = await openFight({ fighters: duel() });
  table.interrupt({ how: "fail" });
  expect([await ana.declare("Odo", "hold"), ana.told]).toEqual([false, expect.stringContaining("nothing was done")]);
  expect(takeErrors(gm)).toEqual([expect.stringContaining("try again")]);
  expect(await ana.declare("Odo", "hold")).toBe(true);
});

test("when a write fails in the middle of Next Round, Next Turn takes the round up again", async () => {
  const { table, gm } = await openFight({ fighters: duel() });
  await gm.declare("Ogre", "attack odo; attack odo; attack odo");
  table.interrupt({ how: "fail", at: 2, when: ({ type }) => type === "Combat" });
  await gm.combat.nextRound();
  expect([gm.hp("Odo"), takeErrors(gm).length]).toEqual([[99], 1]);
  await gm.combat.nextTurn();
  expect([gm.hp("Odo"), gm.state.round]).toEqual([[97], 2]);
});

test("hit points edited while their write is failing lose the damage as well", async () => {
  const { table, gm } = await openFight({ fighters: duel(), dice: { "*.damage": 7 } });
  table.interrupt({ how: "fail", when: ({ type }) => type === "Actor" });
  await untilPrompt({ table, gm });
  takeErrors(gm);
  await gm.token("Odo").actor.update({ "system.hp.value": 50 });
  await gm.combat.nextTurn();
  await reload(table, gm);
  expect(gm.hp("Odo")).toEqual([43]);
});

test("deleting a fight gives its fees back, and a fight that cannot pay is kept until it is deleted again", async () => {
  const setUp = { fighters: duel({ system: { purse: 9 } }), terms: { changes: { fee: 4 } } };
  const first = await openFight(setUp);
  await first.gm.combat.delete();
  expect([first.gm.combat, first.gm.sheet("Odo").purse]).toEqual([undefined, 9]);

  const { gm } = await openFight(setUp);
  gm.client.Hooks.on("preUpdateActor", () => false);
  await gm.combat.delete();
  expect([gm.state.phase, gm.told]).toEqual(["over", expect.stringContaining("Delete it again")]);
  await gm.combat.delete();
  expect([gm.combat, takeErrors(gm).length]).toEqual([undefined, 2]);
});

test("choices made while no GM is connected outlast a reload, and are sent once", async () => {
  const { table, gm, ana, ben } = await openFight({ fighters: trio(), terms: { changes: { sacrifice: false } } });
  gm.client.drop();
  await table.settle();
  void ana.declare("Odo", "hold", { audience: "nobody" });
  void ben.declare("Wren", "attack ogre");
  await table.settle();
  await reload(table, ana, ben);
  await reload(table, gm);
  await untilPrompt({ table, gm });

  gm.client.drop();
  await table.settle();
  void ana.answer("Odo", "pass");
  await reload(table, ana);
  await reload(table, gm);
  await gm.combat.nextRound();
  expect([gm.hp("Odo", "Ogre"), ana.client.game.settings.get("fray", "unsent")]).toEqual([[99, 99], []]);
});

test("of many changes to a plan while no GM is connected, the last is kept and sent", async () => {
  const { table, gm, ana } = await openFight({ fighters: duel() });
  gm.client.drop();
  await table.settle();
  void ana.declare("Odo", "hold", { audience: "nobody" });
  void ana.declare("Odo", "attack ogre", { audience: "everyone" });
  void ana.declare("Odo", "attack ogre; attack ogre");
  await table.settle();
  expect(ana.client.game.settings.get("fray", "unsent")).toHaveLength(1);
  await reload(table, ana);
  await reload(table, gm);
  expect(fighterIn(gm, "Odo").plan.map(({ move }) => move.kind)).toEqual(["use", "use"]);
});

test("a secret that waits for a GM reaches one who returns in a new browser", async () => {
  const { table, place, gm, ana } = await openFight({ fighters: duel() });
  gm.client.drop();
  await table.settle();
  void ana.declare("Odo", "attack ogre", { audience: "nobody" });
  await table.settle();
  await reload(table, ana);
  const returned = seatAt(await table.join("GM", { storage: createStorage() }), place);
  await table.wait(LULL_MS);
  expect(fighterIn(returned, "Odo").plan.map(({ move }) => move.kind)).toEqual(["use"]);
});
