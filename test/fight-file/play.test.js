import { expect, test } from "vitest";
import { axe, duel, fighter, play, rolled } from "./fights.js";

const pack = (more) =>
  duel({
    fighters: [
      fighter("maren", "a", [1, 1]),
      ...[0, 1, 2].map((x) => fighter(`w${x}`, "b", [x, 0], { horde: "pack" })),
    ],
    ...more,
  });

test("play stops after the last round, and reports rolls, refusals and wounds", () => {
  const result = play(duel({ rounds: [{ maren: "attack wolf; attack maren" }, null] }));
  expect(result).toMatchObject({ result: "unfinished", winner: null, rounds: 2 });
  expect(result.fighters.wolf).toMatchObject({ hp: 17, at: [1, 0], award: 0 });
  expect(result.fighters.wolf.wounds).toEqual({ chest: 3 });
  expect(result.rolls.slice(2, 4)).toStrictEqual([
    { round: 1, by: "maren", for: "attack", need: 70, rolled: 10 },
    { round: 1, by: "maren", for: "location", rolled: 20 },
  ]);
  expect(result.refused).toEqual([{ round: 1, by: "maren", reason: "out-of-reach" }]);
});

test("a member's declaration overrides its horde's, whichever is written first", () => {
  expect(rolled(play(pack({ rounds: [{ w1: "", pack: "attack maren" }] })), "attack", "by")).toEqual(["w0", "w2"]);
});

test("a roll takes the fighter's list, then its horde's, then anyone's, then the seed's", () => {
  const dice = { "w0.attack": [1], "pack.attack": [2, 3], "*.attack": [4] };
  const attacks = (seed) =>
    rolled(play(pack({ rounds: [{ pack: "attack maren; attack maren" }], dice }), seed), "attack");
  expect(attacks(1).slice(0, 4)).toEqual([1, 2, 3, 4]);
  expect(attacks(1)).not.toEqual(attacks(2));
});

test("the seed key is the same as the option", () => {
  const file = duel({ dice: { "*.attack": [] } });
  expect(play({ ...file, seed: 9 })).toEqual(play(file, 9));
  expect(play(file)).not.toEqual(play(file, 9));
});

test("scripted damage may be any total, for any formula", () => {
  const file = duel({ maren: { items: [{ ...axe, damage: "(1d4)*2" }] }, dice: { "*.damage": 19 } });
  expect(play(file).fighters.wolf.hp).toBe(1);
});

test("a formula in Foundry's wider notation may total a fraction", () => {
  const file = duel({ wolf: { initiative: "1d10 + 0.5" }, dice: { "wolf.initiative": 5.5 } });
  expect(rolled(play(file), "initiative")).toEqual([5, 5.5]);
});

test("choices come before standing orders", () => {
  const rounds = [{ maren: "attack wolf; attack wolf; attack wolf", wolf: "hold; hold; hold" }];
  const file = duel({ wolf: { defend: "block" }, rounds, choices: { "wolf.defend": ["dodge", "pass"] } });
  const defences = play(file).rolls.filter(({ by }) => by === "wolf");
  expect(defences.map((roll) => roll.for)).toEqual(["initiative", "dodge", "block"]);
});

test("items and fighters answer to their names as well as their ids", () => {
  const names = { maren: { items: [{ ...axe, name: "Old Biter" }] }, wolf: { name: "Grey Tom" } };
  expect(play(duel({ ...names, rounds: [{ maren: "attack grey tom with old biter" }] })).fighters.wolf.hp).toBe(17);
});

test("a move on hexes goes to its column and row", () => {
  expect(play(duel({ grid: "hex", rounds: [{ maren: "move 2,3" }] })).fighters.maren.at).toEqual([2, 3]);
});

test("rulings timed by round take effect as its declarations open", () => {
  const rulings = [
    { round: 1, do: "loseRounds", who: "a" },
    { round: 2, do: "modify", who: "wolf", name: "Cover", amount: -20, on: "attackers" },
    { round: 3, do: "unmodify", who: "wolf", name: "cover" },
  ];
  const result = play(duel({ rulings, rounds: Array(3).fill({ maren: "attack wolf" }) }));
  expect(result.refused).toEqual([{ round: 1, by: "maren", reason: "unable" }]);
  expect(rolled(result, "attack", "need")).toEqual([50, 70]);
});

test("a reinforcement acts from the round after it joins", () => {
  const rulings = [{ round: 1, do: "revise", join: [fighter("owl", "b", [0, 1])] }];
  expect(rolled(play(duel({ rulings, rounds: Array(2).fill({ owl: "attack maren" }) })), "attack", "round")).toEqual([
    2,
  ]);
});

test("a door that is opened stops blocking", () => {
  const door = { from: [1, -9], to: [1, 9] };
  const rulings = [{ round: 2, do: "revise", removeWalls: [door] }];
  const file = duel({ walls: [{ ...door, door: "shut" }], rulings, rounds: Array(2).fill({ maren: "attack wolf" }) });
  expect(rolled(play(file), "attack", "round")).toEqual([2]);
});

test("an award is edited before it is paid", () => {
  const won = { wolf: { hp: 3, xp: 40 } };
  expect(play(duel(won))).toMatchObject({ winner: "a", fighters: { maren: { award: 40 } } });
  expect(play(duel({ ...won, rulings: [{ do: "award", who: "maren", amount: 7 }] })).fighters.maren.award).toBe(7);
});

test("without rounds the tactics play to the end, or to a draw after 200 rounds", () => {
  expect(play(duel({ rounds: undefined })).result).toBe("won");
  const harmless = duel({ rounds: undefined, dice: { "*.damage": 0 } });
  expect(play(harmless)).toMatchObject({ result: "draw", winner: null, rounds: 200 });
});

test("a fighter whose orders change in mid-fight is offered the dive", () => {
  const tobin = fighter("tobin", "b", [1, 1], { agility: 100 });
  const file = duel({ rounds: [{ maren: "attack wolf", tobin: "hold" }], dice: { "*.attack": 10, "*.agility": 10 } });
  const dives = (rulings) =>
    play({ ...file, fighters: [...file.fighters, tobin], rulings }).rolls.filter((roll) => roll.for === "agility");
  expect(dives([])).toEqual([]);
  expect(dives([{ round: 1, do: "revise", edit: [{ id: "tobin", dive: "always" }] }])).toMatchObject([{ by: "tobin" }]);
});
