import { expect, onTestFinished, test } from "vitest";
import { foe, hero } from "../kit/kit.js";
import { eventually, openFightTable, press, pressInTracker, SLOW } from "./kit/kit.js";

const [CELLAR, LOFT] = ["cellarLevel00000", "loftLevel0000000"];
const levels = [
  { _id: CELLAR, name: "Cellar", elevation: { bottom: -10, top: 0 } },
  { _id: LOFT, name: "Loft", elevation: { bottom: 10, top: 20 } },
];

test("on v14, a bout's newcomer is placed on the floor of the others' level", { timeout: SLOW }, async () => {
  const token = { level: LOFT, elevation: 10 };
  const fighters = [
    hero("Odo", [2, 3], "Ana", { team: "Larks", token }),
    foe("Troll", [3, 2], { team: "Crows", token }),
  ];
  const table = await openFightTable({ generation: 14, scene: { levels }, fighters });
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  await gm.evaluate(() => Actor.create({ name: "Imp", type: "creature" }).then(Boolean));
  await pressInTracker(gm, "openTournament");
  const evening = gm.locator("#fray-tournament");
  await press(evening, "Save Fight's Teams");
  await evening.getByLabel("Add a fighter to Crows").selectOption("Imp");
  await press(evening, "Next Bout");
  await eventually(gm, () => game.scenes.active.tokens.size).toBe(3);
  expect(await gm.evaluate(() => game.scenes.active.tokens.getName("Imp").toObject())).toMatchObject(token);
});
