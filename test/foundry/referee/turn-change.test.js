import { expect, test } from "vitest";
import { foe, hero, openFight } from "../kit/kit.js";

test("Foundry's turn hook names the right fighter when a rewind brings back the last round's order", async () => {
  const dice = { "Odo.initiative": [9, 1], "Ogre.initiative": [1, 9] };
  const { gm } = await openFight({ fighters: [hero("Odo", [1, 1], "Ana"), foe("Ogre", [9, 9])], dice });
  await gm.declare("Odo", "retreat; retreat");
  await gm.declare("Ogre", "retreat; retreat");
  await gm.combat.nextRound();
  expect(gm.combat.turns.map(({ name }) => name)).toEqual(["Ogre", "Odo"]);

  const named = [];
  gm.client.Hooks.on("combatTurnChange", (_combat, _prior, { combatantId }) => named.push(combatantId));
  await gm.combat.previousTurn();
  expect([gm.combat.round, gm.combat.combatant.name]).toEqual([1, "Ogre"]);
  expect(named).toEqual([gm.combat.combatant.id]);
});
