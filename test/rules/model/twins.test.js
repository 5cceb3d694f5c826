import { expect, test } from "vitest";
import { unableToPay } from "../../../src/rules/round/fees.ts";
import { blue, full, item, red, shoot, use } from "../kit.js";

const twins = (more) => [red("ida", 0, 0, { sheet: "s", ...more }), red("echo", 0, 3, { sheet: "s", ...more })];

test("twins lose the same hit points, and fall together", () => {
  const bout = full([...twins({ hp: 5 }), blue("oz", 5, 0)]).play({ oz: shoot("ida") });
  expect(bout.hp("ida", "echo")).toEqual([2, 2]);
  bout.play({ oz: shoot("echo") });
  expect(bout.events("down").map(({ by }) => by)).toEqual(["echo", "ida"]);
});

test("a use that one twin spends is gone for the other", () => {
  const items = [item("dart", "missile", { damage: "1d4", uses: 1 })];
  const bout = full([...twins({ items }), blue("oz", 5, 0)]).play({ ida: use("dart", "oz"), echo: use("dart", "oz") });
  expect(bout.events("refused")).toMatchObject([{ by: "echo", cause: "spent" }]);
});

test("each twin pays a fee from the one purse", () => {
  const entering = (purse) => full([...twins({ purse }), blue("oz", 5, 0)], { specs: { fee: 4 } });
  expect(unableToPay(entering(7).fight)).toHaveLength(2);
  expect(entering(8).begin().get("ida").purse).toBe(0);
});
