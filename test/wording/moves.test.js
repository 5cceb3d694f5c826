import { expect, test } from "vitest";
import { NEAREST } from "../../src/rules/model/moves.ts";
import { describeAction, describeMove } from "../../src/wording/moves.ts";
import { item, use } from "../notation/scope.js";
import { words } from "./english.js";

test.each([
  ["Attack Goblin 5 with Axe", use("a", "goblin"), "Axe"],
  ["Attack the nearest enemy", use(null, NEAREST), null],
  ["Advance on Goblin 5", { kind: "advance", target: "goblin" }, null],
  ["Protect Odo", { kind: "protect", target: "odo" }, null],
  ["Hide behind Odo", { kind: "hideBehind", target: "odo" }, null],
  ["Move", { kind: "move", to: { x: 1, y: 2 } }, null],
  ["Retreat", { kind: "retreat" }, null],
  ["Fall back", { kind: "fallBack" }, null],
  ["Prepare: a <b>trap</b>", { kind: "prepare", text: "a <b>trap</b>" }, null],
  ["Hold", { kind: "hold" }, null],
])("a move is labelled %s", (label, move, itemName) => {
  expect(describeMove(move, itemName, words)).toBe(label);
});

test("an action's label names its items, and its second and backup moves", () => {
  const action = { move: use("m", "odo", "brenna"), second: { kind: "hold" }, backup: use(null, "goblin") };
  expect(describeAction(action, [item("Axe", "melee", "a"), item("Mend", "spell", "m")], words)).toBe(
    "Cast Mend on Odo and Brenna (second: Hold) (backup: Attack Goblin 5 with Axe)",
  );
});
