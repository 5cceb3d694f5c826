import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRIDS } from "../../../src/geometry/types.ts";
import { anyAngle, bodyAt, box, check, HEX_GRIDS, mapOf, partsOf, SPANS, turn, wall, whole } from "../kit.js";

/** Each with the quarter turns at which it has a wall. */
const PLACES = [
  ["the open", [], { count: 4, opposite: true }],
  ["a wall", [0], { count: 3, opposite: true }],
  ["a corner", [0, 1], { count: 2, opposite: false }],
  ["a corridor", [0, 2], { count: 2, opposite: true }],
  ["a dead end", [0, 1, 2], { count: 1, opposite: false }],
  ["a cell", [0, 1, 2, 3], { count: 0, opposite: false }],
];

const dot = (a, b) => a.x * b.x + a.y * b.y;

/** A long straight wall that faces the body from this angle and stands `gap` off its edge. */
function wallBeside(ground, body, angle, gap, pieces) {
  const normal = turn({ x: 1, y: 0 }, angle);
  const parts = partsOf(ground, body);
  const edge = Math.max(...parts.map((part) => dot(part, normal))) + ground.tiling.extent(normal, body.span);
  const middle = dot(parts[0], { x: -normal.y, y: normal.x });
  const point = (index) => turn({ x: edge + gap, y: middle - 9.3 + (18 * index) / pieces }, angle);
  return Array.from({ length: pieces }, (_, index) => ({ from: point(index), to: point(index + 1) }));
}

/** On squares a tiny body stands in the middle, so that its own centre is its space's. */
const standing = (grid, span) => bodyAt(mapOf(grid), span < 1 ? 3.25 : 3, span < 1 ? -1.75 : -2, span);

describe.each(GRIDS)("on %s", (grid) => {
  const drawing = {
    span: fc.constantFrom(...SPANS),
    angle: fc.oneof(
      anyAngle,
      whole(0, 23).map((step) => (step * Math.PI) / 12),
    ),
    pieces: fc.constantFrom(1, 2, 18, 61),
  };
  const gaps = fc.array(fc.oneof(fc.constantFrom(-10, 0, 10), whole(-10, 10)), { minLength: 4, maxLength: 4 });

  test.each(PLACES)("%s, at any angle, in any pieces, up to a tenth off", (_, quarters, sides) => {
    check(
      { ...drawing, gaps },
      ({ span, angle, pieces, gaps }) => {
        const body = standing(grid, span);
        const walls = quarters.flatMap((quarter) =>
          wallBeside(mapOf(grid), body, angle + (quarter * Math.PI) / 2, gaps[quarter] / 100, pieces),
        );
        expect(mapOf(grid, walls).openSides(body)).toEqual(sides);
      },
      150,
    );
  });

  test("walls a full space away close nothing, even where they meet a near one", () => {
    check(
      drawing,
      ({ span, angle, pieces }) => {
        const body = standing(grid, span);
        const beside = (quarter, gap) => wallBeside(mapOf(grid), body, angle + (quarter * Math.PI) / 2, gap, pieces);
        const far = [1, 2, 3].flatMap((quarter) => beside(quarter, 1));
        expect(mapOf(grid, [...far, ...beside(0, 1)]).openSides(body).count).toBe(4);
        expect(mapOf(grid, [...far, ...beside(0, 0)]).openSides(body).count).toBe(3);
      },
      100,
    );
  });

  test("the edge of the map is no wall", () => {
    const ground = mapOf(grid, [], { left: 0, top: 0, right: 1, bottom: 1 });
    expect(ground.openSides(bodyAt(ground, 0, 0)).count).toBe(4);
  });
});

test.each(PLACES)("%s, drawn only along the sides of a square footprint", (_, quarters, sides) => {
  for (const span of SPANS) {
    const edges = box(0, 0, Math.ceil(span), Math.ceil(span));
    const ground = mapOf(
      "square",
      quarters.map((quarter) => edges[quarter]),
    );
    expect(ground.openSides(bodyAt(ground, 0, 0, span))).toEqual(sides);
  }
});

test("a post beside a body closes nothing", () => {
  const ground = mapOf("square", [...box(1, 0.4, 1.2, 0.6), wall(0, 0.4, 0, 0.6)]);
  expect(ground.openSides(bodyAt(ground, 0, 0))).toEqual({ count: 4, opposite: true });
});

describe.each(HEX_GRIDS)("walls along the edges of %s", (grid) => {
  const open = mapOf(grid);

  /** Fences off every hex beyond the body's last line in each of these directions, in sixths of a turn. */
  function fence(body, sixths) {
    const normals = sixths.map((sixth) =>
      turn(grid.endsWith("Rows") ? { x: 0, y: 1 } : { x: 1, y: 0 }, (sixth * Math.PI) / 3),
    );
    const limits = normals.map((normal) => Math.max(...partsOf(open, body).map((part) => dot(part, normal))) + 0.1);
    const isFloor = (centre) => normals.every((normal, index) => dot(centre, normal) < limits[index]);
    const walls = [];
    for (let u = -12; u <= 12; u++) {
      for (let v = -12; v <= 12; v++) {
        const a = open.tiling.centreOf({ u, v });
        for (const step of open.tiling.steps) {
          const b = open.tiling.centreOf({ u: u + step.u, v: v + step.v });
          if (!isFloor(a) || isFloor(b)) continue;
          const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
          const [dx, dy] = [(a.y - b.y) / Math.sqrt(12), (b.x - a.x) / Math.sqrt(12)];
          walls.push(wall(x - dx, y - dy, x + dx, y + dy));
        }
      }
    }
    return walls;
  }

  test.each([
    ["a wall", [0], 3, true],
    ["a wide corner", [0, 1], 2, false],
    ["a sharp corner", [0, 2], 2, false],
    ["a corridor", [0, 3], 2, true],
    ["a dead end", [0, 1, 2, 3], 1, false],
  ])("%s", (_, sixths, count, opposite) => {
    for (const span of SPANS) {
      for (let start = 0; start < 6; start++) {
        const body = bodyAt(open, 0, 0, span);
        const ground = mapOf(
          grid,
          fence(
            body,
            sixths.map((sixth) => sixth + start),
          ),
        );
        expect.soft(ground.openSides(body), `${span} wide, turned ${start}`).toEqual({ count, opposite });
      }
    }
  });
});
