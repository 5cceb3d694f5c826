import { expect, test } from "vitest";
import { dismiss, readmit } from "../../../src/rules/gm/hand-edits.ts";
import { drawnTeams } from "../../../src/rules/round/ending.ts";
import { blue, full, green, kick, red, shoot } from "../kit.js";

test("one who fled may be put back, but not one who conceded", () => {
  const bout = full([red("ida"), red("bo", 0, 1), blue("oz", 5, 0), green("pim", 5, 5)]).begin();
  dismiss(bout.fight, bout.get("bo"));
  bout.rule({ kind: "concede", team: "green" });
  for (const id of ["bo", "pim"]) readmit(bout.fight, bout.get(id));
  expect(bout.fight.teams.map(({ standing }) => standing.map(({ id }) => id))).toEqual([["ida", "bo"], ["oz"], []]);
});

test("a kicker who is halted spends its move and does not strike", () => {
  const bout = full([red("ida"), blue("oz", 4, 0)])
    .declare({ ida: kick("oz") })
    .step()
    .step();
  bout.rule({ kind: "halt", fighters: ["ida"] });
  expect([bout.act().rolled, bout.at("ida"), bout.get("ida").state.movedIn]).toEqual([[], [0, 0], 1]);
});

test("a team that is beaten has no share in a later draw", () => {
  const bout = full([red("ida"), blue("oz", 5, 0), green("pim", 5, 5, { hp: 3 })]).play({ ida: shoot("pim") });
  bout.rule({ kind: "draw" });
  expect(drawnTeams(bout.fight).map(({ id }) => id)).toEqual(["red", "blue"]);
});

test("when the last two teams fall together, they alone share the draw", () => {
  const bout = full([red("ida"), blue("oz", 5, 0), green("pim", 5, 5, { hp: 3 })], { script: { damage: 50 } });
  bout.play({ ida: shoot("pim") }).rule({ kind: "harm", fighters: ["ida", "oz"], formula: "50" });
  expect(drawnTeams(bout.fight).map(({ id }) => id)).toEqual(["red", "blue"]);
});
