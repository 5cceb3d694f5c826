import { expect, test } from "vitest";
import { advance, blue, full, hideBehind, kick, red, retreat, shoot } from "../kit.js";

test("hiding behind a teammate makes that one the protector", () => {
  const bout = full([red("ida"), red("bo", 3, 0), blue("oz", 9, 9)]).play({ ida: hideBehind("bo"), oz: shoot("ida") });
  expect([bout.events("screened"), bout.hp("ida", "bo")]).toMatchObject([[{ by: "bo", target: "ida" }], [40, 37]]);
});

test("a retreat takes no account of teammates or of hidden enemies", () => {
  const end = (...others) =>
    full([red("ida"), blue("oz", 1, 0), ...others])
      .play({ ida: retreat })
      .at("ida");
  const [x, y] = end();
  expect(end(red("bo", x - 1, y), blue("ghost", x - 2, y, { hidden: true }))).toEqual([x, y]);
});

test("a kicker does not follow a target who has since fallen", () => {
  const bout = full([red("ida"), blue("oz", 4, 0), blue("pim", 20, 0)]).play({ ida: kick("oz"), oz: advance("pim") });
  expect(bout.edit("oz", { hp: 0 }).begin().events("followed")).toEqual([]);
});

test("two teammates of their target's own size never end an advance on one space", () => {
  const walls = [0, 1].map((y) => ({ from: { x: -9, y }, to: { x: 9, y } }));
  const bout = full([red("ida", 3, 0), red("bo", 4, 0), blue("oz", 0, 0), blue("pim", -1, 0)], { walls });
  bout.play({ ida: advance("oz"), bo: advance("oz") });
  expect([bout.at("ida"), bout.at("bo")]).toEqual([
    [1, 0],
    [2, 0],
  ]);
});
