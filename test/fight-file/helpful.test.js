import { expect, test } from "vitest";
import { readFightFile } from "../../src/fight-file/read/read.ts";

const read = (more) => () =>
  readFightFile(`grid: none
fighters:
  - {id: maren, team: clan, hp: 9, items: [{id: bless, rating: 70, effect: {kind: modifier, amount: 10}, ${more}}]}
  - {id: wolf, team: pack, hp: 9}
rounds:
  - maren: cast bless on nearest
`);

test("a bonus spell may be aimed at the nearest enemy, as 0.1.0 allowed, unless it is marked helpful", () => {
  expect(read("kind: spell")).not.toThrow();
  expect(read("kind: spell, helpful: false")).not.toThrow();
  expect(read("kind: spell, helpful: true")).toThrow();
});

test("only a spell can be marked helpful", () => {
  expect(read("kind: missile")).not.toThrow();
  expect(read("kind: missile, helpful: true")).toThrow();
});
