import { expect, test } from "vitest";
import { soloFightFor, receive } from "../../../src/rules/items/between-fights.ts";
import { flawIn } from "../../../src/rules/round/declaration.ts";
import { isDefensive } from "../../../src/rules/model/item.ts";
import { NEAREST } from "../../../src/rules/model/moves.ts";
import { blessing, blue, full, hold, mace, red, strike, use } from "../kit.js";

const curse = { ...blessing.effect, amount: -10 };

/** Ida casts on Bo, who stands between her and Oz and would dodge. */
function cast(changes, script, target = "bo") {
  const ida = red("ida", 0, 0, { items: [{ ...blessing, ...changes }, mace] });
  const fighters = [ida, red("bo", 1, 0), blue("oz", 2, 0)];
  const bout = full(fighters, { specs: { targetLimit: 1 }, script: { defend: "dodge", dodge: 1, ...script } });
  return bout.play({ ida: use("blessing", target), bo: hold });
}
const bearers = (bout) => bout.events("modified").map(({ by }) => by);

test.each([
  [{}, true],
  [{ helpful: false }, false],
  [{ damage: "1d4" }, false],
  [{ effect: curse }, false],
  [{ effect: { ...curse, amount: 0 } }, false],
  [{ effect: { kind: "text", text: "Invisible" } }, false],
  [{ effect: { kind: "text", text: "Invisible" }, helpful: true }, true],
  [{ kind: "missile" }, false],
  [{ heal: "1d4", helpful: false }, true],
])("a blessing with %j is defensive: %s", (changes, expected) => {
  expect(isDefensive({ ...blessing, ...changes })).toBe(expected);
});

test.each(["bo", "ida"])("it reaches %s with no dodge, dive or save, and is no attack", (target) => {
  const bout = cast({ save: "negates" }, {}, target);
  expect([bout.rolled, bearers(bout), bout.get(target).state.attackedBy]).toEqual([["ida.attack"], [target], []]);
});

test.each([
  ["that fails does not stray", {}, { attack: 90 }, ["ida.attack"], []],
  ["that misses critically helps an opponent", {}, { attack: 99 }, ["ida.attack"], ["oz"]],
  [
    "that backfires only fizzles",
    { scroll: true, backfire: 50, uses: 1 },
    { backfire: 1, burn: 99 },
    ["ida.backfire", "ida.burn"],
    [],
  ],
  [
    "that is unmarked is dodged, and strays",
    { helpful: false },
    { stray: 1 },
    ["ida.attack", "bo.dodge", "ida.stray"],
    ["oz"],
  ],
])("one %s", (_, changes, script, rolled, blessed) => {
  const bout = cast(changes, script);
  expect([bout.rolled, bearers(bout)]).toEqual([rolled, blessed]);
});

test("one that is marked does all that it says, damage included", () => {
  const bout = cast({ helpful: true, damage: "1d4" });
  expect([bout.hp("bo"), bearers(bout), bout.choices]).toEqual([[37], ["bo"], []]);
});

test("an attack that names no item passes it over, and it cannot be declared on the nearest enemy", () => {
  const bout = full([red("ida", 0, 0, { items: [blessing, mace] }), blue("oz", 1, 0)]);
  expect(bout.play({ ida: { ...strike("oz"), item: null } }).hp("oz")).toEqual([37]);
  const flaw = flawIn(bout.fight, [bout.get("ida")], [{ move: use("blessing", NEAREST) }]);
  expect(flaw).toEqual({ flaw: "nearestIsEnemy" });
});

test("between fights its effect is told, with no save", () => {
  const bout = full([red("ida")]);
  const lull = soloFightFor(bout.fight.specs, bout.get("ida"));
  const asked = [...receive(lull, { item: { ...blessing, save: "negates" }, amount: 0, location: null })];
  expect([asked, lull.events]).toEqual([[], [{ type: "affected", by: "ida", effect: blessing.effect }]]);
});
