import { expect, test } from "vitest";
import { arena, blue, full, red, shoot, strike, use } from "../kit.js";

const duel = [red("ida"), blue("oz", 1, 0)];
const blow = { oz: strike("ida") };

test.each([
  [full, 40, 60],
  [arena, 13, 9],
])("Shield hinders attackers to the end of the third round after (%#)", (preset, hindered, usual) => {
  const bout = preset(duel).play({ ida: use("shell", "ida"), ...blow }, blow, blow, blow, blow);
  expect(bout.needs("attack", "oz")).toEqual([hindered, hindered, hindered, hindered, usual]);
});

test("Sanctuary costs an attacker who fails to save that action alone", () => {
  const bout = full(duel, { script: { save: [11, 12] } }).play({
    ida: use("haven", "ida"),
    oz: [strike("ida"), shoot("ida")],
  });
  expect([bout.needs("attack", "oz"), bout.needs("save", "oz"), bout.refusals]).toEqual([[45], [12, 12], []]);
});

test("a ward does not hinder a defensive spell, and a failed casting gives none", () => {
  const bout = full(duel, { script: { attack: [10, 80], heal: 1 } });
  bout.play({ ida: use("haven", "ida") }, { ida: use("shell", "ida") }, { ida: use("salve", "ida") });
  expect([bout.needs("attack"), bout.get("ida").state.wards.shield]).toEqual([[60, 60, 60], 0]);
});

test("a ward cast between fights counts from the first round, and wards end with the fight", () => {
  const bout = full(duel.with(0, red("ida", 0, 0, { readiedWards: ["shield"] }))).begin();
  expect([bout.get("ida").state.wards.shield, bout.get("ida").readiedWards]).toEqual([4, []]);
  bout.rule({ kind: "draw" });
  expect(bout.get("ida").state.wards.shield).toBe(0);
});
