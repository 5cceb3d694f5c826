import { expect, test, vi } from "vitest";
import { foe, hero, openFight, USERS } from "../kit/kit.js";

test("a hero's turn parses a bystander's page once for each table: to play, to review and to view", async () => {
  const rats = Array.from({ length: 20 }, (_, n) => foe(`Rat ${n}`, [6 + n, 5], { kind: "Rat", horde: "Rats" }));
  const { table, gm } = await openFight({ users: USERS.slice(0, 1), fighters: [hero("Odo", [5, 5]), ...rats] });
  await gm.declare("Odo", "attack nearest");
  await table.settle();
  const page = gm.combat.system.pages[`fighter_${gm.id("Rat 19")}`];

  const parse = vi.spyOn(JSON, "parse");
  await gm.combat.nextTurn();
  await table.settle();
  const parses = parse.mock.calls.filter(([text]) => text === page).length;
  parse.mockRestore();
  expect([gm.hp("Rat 0"), parses]).toEqual([[99], 3]);
});
