import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anyAngle,
  anyGrid,
  anyStand,
  anyWalls,
  bodyAt,
  box,
  check,
  HEX_GRIDS,
  mapOf,
  mapWalls,
  partsOf,
  turn,
  wall,
  whole,
} from "./kit.js";

const answers = (ground, a, b) => ({
  touches: ground.touches(a, b),
  sight: ground.hasSight(a, b),
  range: Math.round(ground.range(a, b) * 1000),
});

describe("on squares", () => {
  const open = mapOf("square");

  test.each([0, 1, 2, 3])("a tiny body in quarter %i touches one square away and never two", (quarter) => {
    const tiny = bodyAt(open, 5 + (quarter % 2) / 2, 5 + (quarter >> 1) / 2, 0.5);
    for (const { u, v } of open.tiling.steps) {
      expect(open.touches(tiny, bodyAt(open, 5 + u, 5 + v))).toBe(true);
      expect(open.touches(bodyAt(open, 5 + 2 * u, 5 + 2 * v), tiny)).toBe(false);
    }
  });

  test.each([
    ["a shared space", [1, 1], 0, true],
    ["a corner", [2, 2], 1, true],
    ["a diagonal", [5, 4], 4, false],
    ["a huge body's near side", [-4, 0, 3], 2, false],
    ["one space up", [2, 0, 1, { elevation: 1 }], 1, true],
    ["higher", [2, 0, 1, { elevation: 1.5 }], 1.5, false],
    ["high and farther", [9, 0, 1, { elevation: 5 }], 8, false],
  ])("from a large body to %s", (_, stand, range, touches) => {
    const pair = [bodyAt(open, 0, 0, 2), bodyAt(open, ...stand)];
    expect([open.range(...pair), open.touches(...pair)]).toEqual([range, touches]);
  });

  test.each([
    ["a wall", [wall(1, -3, 1, 3)], false],
    ["the joint of two pieces", [wall(1, -3, 1, 1), wall(1, 1, 1, 3)], false],
    ["a joint a pixel wide", [wall(1, -3, 1, 0.995), wall(1, 1.005, 1, 3)], false],
    ["the outside of a corner", [wall(1, 1, 1, -3), wall(1, 1, 4, 1)], false],
    ["a wall elsewhere", [wall(2, -3, 2, 3)], true],
    ["a wall of no length", [wall(1, 1, 1, 1)], true],
  ])("diagonal neighbours and %s", (_, walls, isClear) => {
    const ground = mapOf("square", walls);
    const found = answers(ground, bodyAt(ground, 0, 0), bodyAt(ground, 1, 1));
    expect(found).toMatchObject({ touches: isClear, sight: isClear });
  });

  test("a large body sees round a wall's end, but strikes only from a neighbouring cell", () => {
    const ground = mapOf("square", [wall(3, -3, 3, 1.1)]);
    const found = (y) => answers(ground, bodyAt(ground, -1, 0, 4), bodyAt(ground, 3, y));
    expect(found(0)).toMatchObject({ touches: false, sight: true });
    expect(found(1)).toMatchObject({ touches: true, sight: true });
  });

  test("a tiny body stays on its own side of a wall that divides its square", () => {
    const ground = mapOf("square", [wall(0.5, -3, 0.5, 3)]);
    const tiny = bodyAt(ground, 0, 0, 0.5);
    expect([-1, 1].map((x) => ground.touches(tiny, bodyAt(ground, x, 0)))).toEqual([true, false]);
  });
});

test.each([
  [0.9, 0, true],
  [1, 1, true],
  [1.49, 1, true],
  [1.5, 1.5, false],
  [7, 7, false],
])("without a grid, centres %d apart are at range %d", (x, range, touches) => {
  const ground = mapOf("gridless");
  const pair = [bodyAt(ground, 0, 0), bodyAt(ground, x * 0.6, x * 0.8)];
  expect([ground.range(...pair), ground.touches(...pair)]).toEqual([range, touches]);
});

test("on hexes, range is the fewest steps between any two covered cells", () => {
  check({ grid: fc.constantFrom(...HEX_GRIDS), a: anyStand(6), b: anyStand(6) }, ({ grid, a, b }) => {
    const ground = mapOf(grid);
    const bodies = [bodyAt(ground, ...a), bodyAt(ground, ...b)];
    const [ours, theirs] = bodies.map((body) => partsOf(ground, body).map(({ x, y }) => ground.tiling.cellAt(x, y)));
    const steps = (du, dv) => (Math.abs(du) + Math.abs(dv) + Math.abs(du + dv)) / 2;
    const fewest = Math.min(...ours.flatMap((p) => theirs.map((q) => steps(p.u - q.u, p.v - q.v))));
    expect(ground.range(...bodies)).toBe(fewest);
  });
});

test("touch, sight and range are the same from either end", () => {
  check({ grid: anyGrid, walls: anyWalls(4), a: anyStand(3), b: anyStand(3) }, ({ grid, walls, a, b }) => {
    const ground = mapOf(grid, walls);
    const [first, second] = [bodyAt(ground, ...a), bodyAt(ground, ...b)];
    expect(answers(ground, first, second)).toEqual(answers(ground, second, first));
  });
});

test("nobody sees into a closed room, however many walls the map has", () => {
  check(
    { grid: anyGrid, walls: anyWalls(20, 60), outside: anyAngle, far: whole(16, 60) },
    ({ grid, walls, outside, far }) => {
      const ground = mapOf(grid, [...walls, ...box(-7, -7, 7, 7)]);
      const { x, y } = turn({ x: far, y: 0 }, outside);
      expect(ground.hasSight(bodyAt(ground, 0, 0), bodyAt(ground, Math.round(x), Math.round(y)))).toBe(false);
    },
  );
});

test("open sides are the same whatever was asked before", () => {
  const stands = fc.array(anyStand(2), { minLength: 20, maxLength: 20 });
  check(
    { grid: anyGrid, walls: anyWalls(3), stands },
    ({ grid, walls, stands }) => {
      const used = mapOf(grid, walls);
      // Bodies 8,192 spaces apart compete for one entry in the cache.
      for (const [x, y, span] of [...stands, ...stands]) {
        for (const body of [bodyAt(used, x, y, span), bodyAt(used, x + 8192, y, span)])
          expect(used.openSides(body)).toEqual(mapOf(grid, walls).openSides(body));
      }
    },
    40,
  );
});

describe("moving a whole map changes no answer", () => {
  const scene = { walls: anyWalls(4), a: anyStand(2), b: anyStand(2) };

  function expectSame(grid, { walls, a, b }, move) {
    const ground = mapOf(grid, walls);
    const moved = mapOf(grid, mapWalls(walls, move));
    const bodies = [bodyAt(ground, ...a), bodyAt(ground, ...b)];
    const movedBodies = bodies.map((body) => {
      const centre = move(ground.centre(body));
      const offset = ground.tiling.footprint(body.span).centre;
      return { ...body, x: centre.x - offset.x, y: centre.y - offset.y };
    });
    expect(answers(moved, ...movedBodies)).toEqual(answers(ground, ...bodies));
    expect(moved.openSides(movedBodies[0])).toEqual(ground.openSides(bodies[0]));
  }

  test("shifted by whole cells", () => {
    check({ ...scene, grid: anyGrid, by: anyStand(400) }, ({ grid, by, ...values }) => {
      const [origin, there] = [bodyAt(mapOf(grid), 0, 0), bodyAt(mapOf(grid), by[0], by[1])];
      expectSame(grid, values, ({ x, y }) => ({ x: x + there.x - origin.x, y: y + there.y - origin.y }));
    });
  });

  test("gridless, turned by any angle", () => {
    check({ ...scene, angle: anyAngle }, ({ angle, ...values }) => {
      expectSame("gridless", values, (point) => turn(point, angle));
    });
  });

  test("squares, turned by right angles and mirrored", () => {
    check({ ...scene, turns: whole(0, 3), flip: fc.constantFrom(1, -1) }, ({ turns, flip, ...values }) => {
      expectSame("square", values, ({ x, y }) => turn({ x: x * flip, y }, (turns * Math.PI) / 2));
    });
  });

  test("hexes, turned by the thirds that keep every footprint's shape", () => {
    check({ ...scene, grid: fc.constantFrom(...HEX_GRIDS), turns: whole(1, 2) }, ({ grid, turns, ...values }) => {
      const pivot = mapOf(grid).centre(bodyAt(mapOf(grid), 0, 0));
      expectSame(grid, values, (point) => {
        const { x, y } = turn({ x: point.x - pivot.x, y: point.y - pivot.y }, (turns * 2 * Math.PI) / 3);
        return { x: x + pivot.x, y: y + pivot.y };
      });
    });
  });
});
