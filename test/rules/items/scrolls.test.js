import { expect, test } from "vitest";
import { arena, blue, red, salve, spark, use } from "../kit.js";

function read(spell, script) {
  const leaf = { ...spell, id: "leaf", rating: 85, scroll: true, backfire: 20, uses: 1, ...script.leaf };
  const bout = arena([red("ida", 0, 0, { items: [leaf] }), red("bo", 0, 1), blue("oz", 4, 0)], { script });
  return bout.play({ ida: use("leaf", "oz") });
}

test.each([
  ["a sound reading", { backfire: 21 }, "backfire attack damage", [40, 37], 0],
  ["one that cannot backfire", { leaf: { backfire: 0 } }, "attack damage", [40, 37], 0],
  ["a failed casting", { backfire: 21, attack: 3 }, "backfire attack", [40, 40], 1],
  [
    "a critical one, avoided on the scroll's own score",
    { backfire: 21, attack: 1, avoid: 4 },
    "backfire attack avoid",
    [40, 40],
    1,
  ],
  ["a backfire that burns", { backfire: 20, backlash: 11, burn: 50 }, "backfire backlash damage burn", [37, 40], 0],
  ["a backfire that does not", { backfire: 20, backlash: 11, burn: 51 }, "backfire backlash damage burn", [37, 40], 1],
  ["a saved backlash that burns", { backfire: 1, backlash: 12, burn: 1 }, "backfire backlash burn", [40, 40], 0],
])("%s", (_, script, rolls, hp, uses) => {
  const bout = read(spark, script);
  expect(bout.rolled).toEqual(rolls.split(" ").map((purpose) => `ida.${purpose}`));
  expect([bout.hp("ida", "oz"), bout.get("ida").items[0].uses]).toEqual([hp, uses]);
});

test("a backfired defensive spell just fizzles", () => {
  expect(read(salve, { backfire: 3, burn: 90 }).rolled).toEqual(["ida.backfire", "ida.burn"]);
});
