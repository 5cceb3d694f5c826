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

test.each([
  ["block", "blocked"],
  ["dodge", "dodged"],
])("a %s that works is told as %s", (defend, told) => {
  const bout = full([red("ida"), blue("oz", 1, 0)], { script: { defend, [defend]: 1 } });
  bout.play({ ida: strike("oz"), oz: hold });
  expect([bout.events(told).length, bout.hp("oz")]).toEqual([1, [40]]);
});

test("with dodging off, a block is still offered", () => {
  const bout = full([red("ida"), blue("oz", 1, 0)], { specs: { dodge: false } }).play({ ida: strike("oz"), oz: hold });
  expect(bout.choices[0].offers.map(({ option }) => option)).toEqual(["block"]);
});

test.each([
  [full, "1d100"],
  [arena, "1d20"],
])("an attack rolls its preset's die", (preset, formula) => {
  expect(
    preset([red("ida"), blue("oz", 1, 0)])
      .play({ ida: strike("oz") })
      .rolls("attack"),
  ).toMatchObject([{ formula }]);
});

test("a shot claims no place, and gives up the one that its maker held", () => {
  const bout = full([red("ida"), blue("oz", 1, 0), blue("pim", 6, 0)]).declare({ ida: [strike("oz"), shoot("pim")] });
  expect(bout.act(1).get("ida").state.holding).toBe("oz");
  expect([bout.act(1).get("ida").state.holding, bout.get("pim").state.places]).toEqual([null, []]);
});

test("modifiers with different names add up, and one is removed by its name", () => {
  const bout = full([red("ida"), blue("oz", 1, 0)]).begin();
  for (const amount of [1, 2, 4]) bout.rule(modifier("ida", amount));
  bout.rule({ kind: "unmodify", fighters: ["ida"], name: "2" });
  expect(bout.play({ ida: strike("oz") }).needs("attack")).toEqual([65]);
});

test.each([
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
])("a shot going %i across and %i down strays only to the friend who is beyond its target", (dx, dy) => {
  const at = (x, y) => [20 + x, 30 + y];
  const [shooter, target] = [red("ida", ...at(-5 * dx, -5 * dy)), blue("oz", ...at(0, 0))];
  const others = [red("before", ...at(-dx, -dy)), red("beside", ...at(-dy, dx))];
  const script = { attack: 90, stray: 1 };
  const strays = (...more) =>
    full([shooter, target, ...others, ...more], { script })
      .play({ ida: shoot("oz") })
      .events("strayed");
  expect(strays()).toEqual([]);
  expect(strays(red("beyond", ...at(dx, dy)))).toMatchObject([{ target: "beyond" }]);
});
