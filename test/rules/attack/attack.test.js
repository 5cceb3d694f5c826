import { expect, test } from "vitest";
import { arena, blue, full, hold, red, shoot, strike, use } from "../kit.js";

const modifier = (fighter, amount, more) => ({
  kind: "modify",
  fighters: [fighter],
  name: `${amount}`,
  amount,
  on: "own",
  once: true,
  rounds: null,
  ...more,
});

test.each([
  ["d100", full, 50, 60],
  ["d20", arena, 10, 9],
])("one %s roll at two targets is made against the easier, and hits only that one", (_, preset, attack, need) => {
  for (const targets of [
    ["oz", "pim"],
    ["pim", "oz"],
  ]) {
    const bout = preset([red("ida"), blue("oz", 5, 0), blue("pim", 0, 5)], { script: { attack } }).begin();
    bout.rule(modifier("oz", -20, { on: "attackers" }));
    bout.play({ ida: use("spark", ...targets) });
    expect([bout.needs("attack"), bout.hp("oz", "pim")]).toEqual([[need], [40, 37]]);
  }
});

test.each(["block", "dodge"])("a modifier for one roll is spent on a %s", (defend) => {
  const bout = full([red("ida"), blue("oz", 1, 0, { agility: 60 })], { script: { defend, [defend]: 99 } }).begin();
  bout.rule(modifier("oz", 30));
  bout.play({ ida: [strike("oz"), strike("oz")], oz: [hold, hold] });
  expect(bout.needs(defend)).toEqual([90, 45]);
});

test.each(["square", "none"])("on %s, one who strikes a teammate is not asked to dive for it", (grid) => {
  const bout = full([red("ida"), red("bo", 1, 0), red("cy", 2, 0), blue("oz", 9, 9)], { grid });
  bout.play({ ida: [shoot("bo"), hold], cy: hold });
  expect(bout.choices.map(({ by, purpose }) => `${by.id} ${purpose}`)).toEqual(["cy dive"]);
});
