import { expect, test } from "vitest";
import { approach, flee } from "../../../src/geometry/pathfinding/walk.ts";
import { anyAngle, bodyAt, check, mapOf, turn, walkOf, wall } from "../kit.js";

/** The move from 0,0 toward a target at 6,0, as text. */
function movePast(grid, walls, others = []) {
  const ground = mapOf(grid, walls);
  const target = bodyAt(ground, 6, 0);
  const walk = walkOf(ground, bodyAt(ground, 0, 0), [target, ...others.map((at) => bodyAt(ground, ...at))]);
  return approach(walk, target)
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
}

test("on squares, a path heads straight for the end of a wall that it must go round", () => {
  expect(movePast("square", [wall(3, -20, 3, 6)])).toBe("0,1 1,2 1,3 1,4 2,5 2,6");
});

test.each([
  ["is straight over open ground", [], [], "4.625,0"],
  ["is pulled round the nearer end of a wall", [wall(3.5, -5, 3.5, 1.5)], [], "3,1.5 4.6875,0.5"],
  ["passes an enemy on the nearer hand", [], [[3, 0.25]], "3.5,-1 4.6875,-0.5"],
])("without a grid, a path %s", (_, walls, others, path) => {
  expect(movePast("gridless", walls, others)).toBe(path);
});

test("without a grid, an advance arrives when only a tight path is short enough", () => {
  const ground = mapOf("gridless", [wall(-3.75, -2, 0.25, -2), wall(4, 3, 1, -1), wall(1.25, 0.5, 5.25, -2.5)]);
  const [mover, target] = [bodyAt(ground, -0.75, 2.75), bodyAt(ground, 3, -2)];
  const end = approach(walkOf(ground, mover, [target]), target).at(-1);
  expect(ground.touches({ ...mover, ...end }, target)).toBe(true);
});

test("without a grid, an advance and a retreat over open ground are one full line at any angle", () => {
  const ground = mapOf("gridless");
  check(
    { angle: anyAngle },
    ({ angle }) => {
      const mover = bodyAt(ground, 0, 0);
      const target = { ...mover, ...turn({ x: 7.3, y: 0 }, angle) };
      const walk = walkOf(ground, mover, [target]);
      const [toward, away] = [approach(walk, target), flee(walk, [target])];
      expect([toward.length, away.length]).toEqual([1, 1]);
      expect(ground.touches({ ...mover, ...toward[0] }, target)).toBe(true);
      expect(ground.range({ ...mover, ...away[0] }, target)).toBeGreaterThan(7.3 + 5.8);
    },
    100,
  );
});
