import { expect, test } from "vitest";
import { foe, hero, openFight, seatAt } from "../kit/kit.js";
import { duel, eventsOf, fighterIn, LULL_MS, reload, trio, TWO_GMS, untilPrompt, writesDuring } from "../kit/trials.js";

const THREE_BLOWS = "attack odo; attack odo; attack odo";

test("with two GMs, both pressing every button, each fee, roll, card, hit and payoff happens once", async () => {
  const fighters = [
    hero("Odo", [5, 5], "Ana", { system: { purse: 9 } }),
    foe("Ogre", [6, 5], { system: { hp: { value: 1 } } }),
  ];
  const terms = { preset: "arena", changes: { fee: 4 } };
  const { table, gm, deputy, ana } = await openFight({
    users: TWO_GMS,
    fighters,
    terms,
    begin: false,
    dice: { "*.attack": 15 },
  });
  const both = async (method) => {
    await Promise.all([deputy.combat[method](), gm.combat[method]()]);
    await table.settle();
  };
  await both("startCombat");
  await ana.declare("Odo", "attack ogre");
  await both("nextTurn");
  await both("nextTurn");
  expect(gm.sheet("Odo")).toMatchObject({ purse: 5, bonusPoints: 10 });
  expect(gm.cards.map(({ kind }) => kind)).toEqual(["round", "turn", "closing"]);
  expect(eventsOf(gm, "roll").map(({ purpose }) => purpose)).toEqual(["initiative", "initiative", "attack", "damage"]);
});

test("of one GM's two tabs only one acts, and the other takes over unasked when it closes in mid-turn", async () => {
  const { table, place, gm } = await openFight({ fighters: duel() });
  const newer = seatAt(await table.join("GM"), place);
  await gm.declare("Ogre", THREE_BLOWS);
  expect(await writesDuring(table, () => gm.combat.nextTurn())).toHaveLength(3);

  const fault = table.interrupt({ how: "drop-after" });
  void newer.combat.nextRound();
  await table.wait(LULL_MS);
  expect([fault.client, gm.hp("Odo"), gm.state.round]).toEqual([newer.client, [97], 2]);
});

test.each([1, 2, 3, 4, 5, 6])("when the active GM changes in mid-write, each blow lands once (%i)", async (run) => {
  const { table, gm, deputy } = await openFight({ users: TWO_GMS, fighters: duel() });
  gm.client.drop();
  await table.settle();
  await deputy.declare("Ogre", THREE_BLOWS);
  table.network.delay = 200;
  deputy.client.host.setTimeout(() => void gm.client.reload(), run * 150);
  const writes = await writesDuring(table, () => deputy.combat.nextRound());
  await table.wait(LULL_MS);
  expect([gm.hp("Odo"), gm.cards.length, gm.state.round]).toEqual([[97], 5, 2]);
  expect(new Set(writes.map(({ user }) => user))).toEqual(new Set(["Deputy", "GM"]));
});

test("a tab that is wrongly taken for closed hands over without a double write", async () => {
  const { table, gm } = await openFight({ fighters: duel() });
  await table.join("GM");
  Object.assign(table.network, { delay: 300, lose: 0.7 });
  const before = table.writes.length;
  for (let round = 1; round <= 5; round++) {
    for (const act of [() => gm.declare("Ogre", THREE_BLOWS), () => gm.combat.nextRound()]) {
      const asked = act();
      await table.wait(20 * LULL_MS);
      await asked;
    }
  }
  expect([gm.hp("Odo"), gm.cards.length]).toEqual([[85], 21]);
  expect(table.writes.slice(before).filter(({ type }) => type === "User").length).toBeGreaterThan(10);
});

test("an answer given while no GM is there is held, its player is told, and it counts once when the GM returns", async () => {
  const { table, gm, ana } = await openFight({ fighters: duel(), dice: { "Odo.dodge": 99, "*.damage": 7 } });
  await untilPrompt({ table, gm }, "Odo");
  gm.client.drop();
  let answered = Promise.resolve(false);
  const writes = await writesDuring(table, () => void (answered = ana.answer("Odo", "dodge")));
  await table.wait(LULL_MS);
  expect([writes, ana.hp("Odo"), ana.told]).toEqual([[], [100], expect.stringContaining("needs a GM")]);
  await reload(table, gm);
  expect([await answered, ana.hp("Odo"), eventsOf(ana, "damaged").length]).toEqual([true, [93], 1]);
});

test("an early declaration is refused with a reason, and an accepted one outlives a reload", async () => {
  const { table, gm, ana, ben } = await openFight({ fighters: trio(), begin: false });
  expect([await ana.declare("Odo", "attack ogre"), ana.told]).toEqual([
    false,
    expect.stringContaining("has not begun"),
  ]);
  await gm.combat.startCombat();
  await table.settle();
  expect(await ben.declare("Wren", "attack ogre")).toBe(true);
  await reload(table, ben);
  expect(fighterIn(ben, "Wren").plan).toHaveLength(1);
  await gm.combat.nextRound();
  expect(gm.hp("Ogre")).toEqual([99]);
});

test("a player's two quick declarations count in their order, however many messages are lost", async () => {
  const { table, gm, ana } = await openFight({ fighters: duel() });
  table.network.lose = 1;
  const first = ana.declare("Odo", "retreat");
  await table.wait(100);
  table.network.lose = 0;
  const second = ana.declare("Odo", "hold");
  await table.wait(LULL_MS);
  expect([await first, await second, fighterIn(gm, "Odo").plan[0].move.kind]).toEqual([true, true, "hold"]);
});

test("nobody is left waiting on a fight that is deleted", async () => {
  const { table, gm, ana } = await openFight({ fighters: duel() });
  table.network.lose = 1;
  const asked = [ana.declare("Odo", "hold"), ana.declare("Odo", "retreat")];
  await gm.combat.delete();
  await table.wait(LULL_MS);
  expect(await Promise.all(asked)).toEqual([false, false]);
});

test.each([
  [20, [100, 93, 100], ["held"]],
  [99, [100, 100, 93], ["spent"]],
])("of two who dive at once, the later goes only if the earlier, rolling %i, fails", async (rolled, hp, slots) => {
  const fighters = [...trio(), hero("Tam", [4, 5], "Ana")];
  const dice = { "Wren.agility": rolled, "Tam.agility": 20, "*.damage": 7 };
  const { table, gm, ana, ben } = await openFight({ fighters, dice, terms: { changes: { block: false } } });
  await untilPrompt({ table, gm }, "Wren", "Tam");
  expect(await Promise.all([ana.answer("Tam", "dive"), ben.answer("Wren", "dive")])).toEqual([true, true]);
  await table.settle();
  expect([gm.hp("Odo", "Wren", "Tam"), fighterIn(gm, "Tam").state.slots]).toEqual([hp, slots]);
});

test("a fight plays the same while the GM views another scene", async () => {
  const play = async (isAway) => {
    const fighters = [hero("Odo", [2, 5], "Ana"), foe("Ogre", [6, 5])];
    const { gm, ana } = await openFight({ fighters, walls: [{ c: [4, 4, 4, 7] }] });
    await (isAway ? await gm.client.Scene.create({ name: "Tavern" }) : gm.scene).view();
    await ana.declare("Odo", "advance ogre; attack ogre");
    await gm.combat.nextRound();
    return [gm.client.game.scenes.viewed.name, gm.token("Odo")._source.x, gm.token("Odo")._source.y, gm.hp("Ogre")];
  };
  const [, ...watched] = await play(false);
  expect([watched[2], await play(true)]).toEqual([[99], ["Tavern", ...watched]]);
});

test.each([0, 1, 2])("a referee that is frozen after %i writes makes no more when it wakes", async (writes) => {
  const { table, place, gm } = await openFight({ fighters: duel(), dice: { "*.damage": 7 } });
  await gm.declare("Ogre", THREE_BLOWS);
  let wake;
  let left = writes;
  const freezeInTurn = () => {
    if (left-- === 0) wake = gm.client.freeze();
    return false;
  };
  table.interrupt({ how: "fail", when: freezeInTurn });
  void gm.combat.nextTurn();
  await table.wait(LULL_MS);

  const newer = seatAt(await table.join("GM"), place);
  await table.wait(LULL_MS);
  await newer.combat.nextRound();
  const late = await writesDuring(table, async () => wake());
  expect([late.map(({ type }) => type), newer.hp("Odo"), gm.hp("Odo")]).toEqual([["User"], [79], [79]]);
});
