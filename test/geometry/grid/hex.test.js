// Where Foundry's hex conventions come from.
//
// Its public API pages:
// - CONST.GRID_TYPES: the row layouts have pointy tops and the column layouts flat ones, and "odd" or "even" names the
//   lines that are offset.
// - TokenPosition: x and y are the token's top-left corner, in whole pixels.
// Its issue tracker (foundryvtt/foundryvtt):
// - 10144: a token's hex shape is an ellipse, trapezoid or rectangle, each in two variants.
// - 10151: the centre of an ellipse is its centroid, not the middle of its box.
// Open-source modules:
// - manuelVo/foundryvtt-routinglib, js/util.js: counting from 0, the offset lines lie further right, or further down.
// - Wibble199/FoundryVTT-Grid-Aware-Auras, hexagonal-aura-geometry.mjs: grid.size is the distance between neighbouring
//   centres. In the first ellipse variant the longest line starts at the edge of the token's box, each line away from
//   it is a hex shorter, and the first of those comes after it. That gives lines of 2-1, 2-3-2 and 3-4-3-2 hexes.
//
// None of these says the following, so nothing at the table depends on it:
// - Where cell 0,0 sits. In a fight file, the first line's points touch the edge of the map, an offset line begins with
//   a whole hex, and any other line with a hex that the edge cuts in half. A scene's own grid is asked where its are.
// - How padding is rounded. A scene's own dimensions are read.
// - Which shape a new token has on hexes: a rectangle is the field's initial value (foundryvtt#11701), but the grid
//   has a say (dnd5e#6739). Fray counts every token as the first ellipse variant, and makes new ones so.
// - The box of a half-size token, which Fray takes to be half a hex's box each way. Only the hex under its middle counts.

import { describe, expect, test } from "vitest";
import { boundsOfCells } from "../../../src/geometry/ground.ts";
import { travel } from "../../../src/geometry/pathfinding/walk.ts";
import { anyGrid, anyStand, bodyAt, check, HEX_GRIDS, mapOf, partsOf, walkOf, whole } from "../kit.js";

const pixels = ({ x, y }) => [Math.round(x * 100) + 0, Math.round(y * 100) + 0];

test.each([
  ["hexOddRows", [0, 58], [100, 58], [50, 144], [-50, -29]],
  ["hexEvenRows", [50, 58], [150, 58], [0, 144], [-100, -29]],
  ["hexOddColumns", [58, 0], [144, 50], [58, 100], [-29, -50]],
  ["hexEvenColumns", [58, 50], [144, 0], [58, 150], [-29, -100]],
])("%s centres cells 0,0 and 1,0 and 0,1 and -1,-1 on a 100-pixel grid", (grid, ...centres) => {
  const ground = mapOf(grid);
  const bodies = [bodyAt(ground, 0, 0), bodyAt(ground, 1, 0), bodyAt(ground, 0, 1), bodyAt(ground, -1, -1)];
  expect(bodies.map((body) => pixels(ground.centre(body)))).toEqual(centres);
});

describe.each(HEX_GRIDS)("%s", (grid) => {
  const ground = mapOf(grid);
  const inRows = grid.endsWith("Rows");

  test.each([
    [1, [1], 115, 58],
    [2, [2, 1], 202, 87],
    [3, [2, 3, 2], 289, 144],
    [4, [3, 4, 3, 2], 375, 173],
  ])("a body %i wide covers lines of %j whole hexes", (span, lines, depth, centreDepth) => {
    const body = bodyAt(ground, 3, 5, span);
    const covered = new Map();
    for (let x = -2; x < 12; x++) {
      for (let y = -2; y < 12; y++) {
        if (ground.range(body, bodyAt(ground, x, y)) > 0) continue;
        covered.set(inRows ? y : x, (covered.get(inRows ? y : x) ?? 0) + 1);
        expect(partsOf(ground, body).map(pixels)).toContainEqual(pixels(ground.centre(bodyAt(ground, x, y))));
      }
    }
    expect([...covered].toSorted(([a], [b]) => a - b).map(([, count]) => count)).toEqual(lines);

    const { size, centre } = ground.tiling.footprint(span);
    const oriented = (pair) => (inRows ? pair : pair.toReversed());
    expect(pixels(size)).toEqual(oriented([span * 100, depth]));
    expect(pixels(centre)).toEqual(oriented([span * 50, centreDepth]));
  });

  test("the bounds of 5 by 4 cells admit those cells and no others", () => {
    const bounded = mapOf(grid, [], boundsOfCells(grid, 5, 4));
    const mover = bodyAt(bounded, 2, 2);
    for (let x = -2; x < 7; x++) {
      for (let y = -2; y < 6; y++) {
        const end = travel(walkOf(bounded, mover, []), bounded.cornerAt({ x, y }, 1)).at(-1) ?? mover;
        const cell = bounded.cellOf({ ...end, span: 1 });
        expect(cell.x === x && cell.y === y).toBe(x >= 0 && x < 5 && y >= 0 && y < 4);
      }
    }
  });
});

test("cellOf undoes cornerAt", () => {
  check({ grid: anyGrid, stand: anyStand(500) }, ({ grid, stand }) => {
    const ground = mapOf(grid);
    expect(ground.cellOf(bodyAt(ground, ...stand))).toEqual({ x: stand[0], y: stand[1] });
  });
});

test("a position that Fray chose survives whole pixels at any grid size", () => {
  check({ grid: anyGrid, stand: anyStand(50), to: anyStand(50), size: whole(20, 300) }, ({ grid, stand, to, size }) => {
    const ground = mapOf(grid);
    const mover = bodyAt(ground, ...stand);
    for (const { x, y } of [mover, ...travel(walkOf(ground, mover, []), { x: to[0] + 0.3, y: to[1] + 0.7 })]) {
      const token = { ...mover, x: Math.round(x * size) / size, y: Math.round(y * size) / size };
      expect(ground.snap(token)).toEqual({ x, y });
    }
  });
});
