import { expect, test } from "vitest";
import { blue, bystander, full, green, red, shoot } from "../kit.js";

const frail = { hp: 3 };
const three = [red("ida"), blue("oz", 4, 0, frail), green("ned", 0, 4, frail), bystander("cat", 4, 4)];
const won = (winner) => ({ result: "won", winner });

test("the fight ends the moment that one team is left standing, whatever the bystanders do", () => {
  const bout = full(three).play({ ida: [shoot("oz"), shoot("ned"), shoot("cat")] });
  expect([bout.fight.state.outcome, bout.hp("cat")]).toEqual([won("red"), [40]]);
});

test("it ends when all the others have conceded or fallen", () => {
  const bout = full(three).begin();
  bout.rule({ kind: "concede", team: "red" });
  expect(bout.fight.state.outcome).toBeNull();
  expect(bout.play({ oz: shoot("ida"), ned: shoot("oz") }).fight.state.outcome).toEqual(won("green"));
  expect(bout.refusals).toEqual(["oz target-down"]);
});

test("it is a draw at the end of the last round allowed", () => {
  const bout = full(three, { specs: { roundLimit: 2 } });
  expect([bout.play({}).fight.state.outcome, bout.play({}).fight.state.outcome?.result]).toEqual([null, "draw"]);
});

test("it is a draw when the last fighters fall together", () => {
  const bout = full(three).begin();
  bout.rule({ kind: "harm", fighters: ["oz", "ned"], formula: "3" });
  const together = full(three, { script: { damage: 40 } }).begin();
  together.rule({ kind: "harm", fighters: ["ida", "oz", "ned"], formula: "40" });
  expect([bout.fight.state.outcome, together.fight.state.outcome]).toEqual([
    won("red"),
    { result: "draw", winner: null },
  ]);
});

test.each([
  [{ kind: "win", team: "blue" }, won("blue"), "reward"],
  [{ kind: "draw" }, { result: "draw", winner: null }, "over"],
  [{ kind: "abandon" }, { result: "abandoned", winner: null }, "over"],
])("the GM may end it with %j, once and only while it is under way", (ruling, outcome, phase) => {
  const bout = full(three);
  expect([bout.rule(ruling), bout.begin().rule(ruling), bout.rule(ruling)]).toEqual([false, true, false]);
  expect(bout.fight.state).toMatchObject({ outcome, phase });
});
