import { expect, test } from "vitest";
import { foe, hero, openFight } from "../kit/kit.js";
import { duel, eventsOf, fighterIn } from "../kit/trials.js";

const LARKS = { id: "Heroes", name: "Larks", colour: "#123456" };

test("a renamed team keeps its members and newcomers, and cards and exports use the new name", async () => {
  const { table, gm } = await openFight({ fighters: duel() });
  await gm.combat.setTerms({ teams: [LARKS] });
  const [token] = await gm.scene.createEmbeddedDocuments("Token", [
    { ...gm.token("Odo").toObject(), name: "Kin", x: 0, actorLink: false },
  ]);
  await gm.client.TokenDocument.createCombatants([token], { combat: gm.combat });
  await table.settle();
  expect(fighterIn(gm, "Kin").team).toBe(fighterIn(gm, "Odo").team);

  await gm.combat.rule({ kind: "win", team: " larks" });
  await gm.combat.exportFile();
  expect([gm.state.outcome.winner, eventsOf(gm, "ended")[0].winner]).toEqual(["Heroes", "Larks"]);
  expect(gm.client.downloads[0].data).toContain("team: Larks");
});

test("tokens of two teams that name one horde make two hordes", async () => {
  const fighters = [
    foe("Rat 1", [1, 1], { horde: "Rats" }),
    foe("Rat 2", [2, 1], { horde: "Rats", team: "Tame" }),
    foe("Rat 3", [3, 1], { horde: "Rats", team: "Tame" }),
    hero("Odo", [5, 5], "Ana"),
  ];
  const { gm } = await openFight({ fighters });
  const hordes = [...gm.combat.snapshot.fight.hordes].map(([name, members]) => [name, members.length]);
  expect(hordes).toEqual([
    ["Rats", 1],
    ["Rats (Tame)", 2],
  ]);
});
