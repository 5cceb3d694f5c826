import { expect, test } from "vitest";
import { blue, full, hold, red, shoot, use } from "../kit.js";

const tend = (bo, heal) =>
  full([red("ida"), red("bo", 0, 3, { maxHp: 40, ...bo }), blue("oz", 5, 0)], { script: { heal } });
const salve = { ida: use("salve", "bo") };

test.each([
  [4, 33, 3, 4],
  [9, 38, 2, 0],
  [30, 40, 0, 0],
])("healing %i mends the worst wounds first, up to full", (heal, hp, head, leftLeg) => {
  const bout = tend({ hp: 29, wounds: { head: 3, leftLeg: 8 } }, heal).play(salve);
  expect(bout.get("bo")).toMatchObject({ hp, wounds: { head, leftLeg } });
});

test.each([{ hp: 0 }, { hp: 9, defeated: true }])("it raises a fighter with %j, who acts from the next round", (bo) => {
  const bout = tend({}, 5)
    .declare({ ...salve, bo: [hold, shoot("oz")] })
    .edit("bo", bo)
    .act();
  expect([bout.hp("bo"), bout.actors]).toEqual([[bo.hp + 5], ["ida"]]);
  expect(bout.play({ bo: shoot("oz") }).actors).toEqual(["ida", "bo"]);
});

test("a ward cannot be cast on the fallen", () => {
  expect(tend({ hp: 0 }).play({ ida: use("shell", "bo") }).refusals).toEqual(["ida target-down"]);
});
