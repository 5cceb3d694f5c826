import { describe, expect, test } from "vitest";
import { GRIDS } from "../../../src/geometry/types.ts";
import { fillGround, fitAround, OPEN_SIDES } from "../../../src/rules/crowding/places.ts";
import { advance, blue, groundOf, red, skirmish, strike } from "../kit.js";

const SETTINGS = ["open", "wall", "corner", "corridor", "deadEnd", "fliers", "airborne"];

/** How many attackers of each size fit round a medium target, in each setting. */
const TABLE = {
  tiny: [16, 12, 8, 8, 4, 20, 24],
  small: [8, 6, 4, 4, 2, 10, 12],
  medium: [4, 3, 2, 2, 1, 5, 6],
  large: [2, 2, 1, 2, 1, 2, 3],
  huge: [2, 2, 1, 2, 1, 2, 2],
};

const CELLS = Object.entries(TABLE).flatMap(([size, row]) =>
  SETTINGS.map((setting, column) => {
    const elevation = setting === "airborne" ? 5 : 0;
    const target = { size: "medium", flies: elevation > 0, elevation };
    const attacker = { size, flies: !(setting in OPEN_SIDES), elevation };
    return { size, setting, limit: row[column], target, attacker };
  }),
);

const many = (count, one) => Array.from({ length: count }, () => one);

describe("the arithmetic", () => {
  test.each(CELLS)("$limit $size fit: $setting", ({ setting, limit, target, attacker }) => {
    const open = OPEN_SIDES[setting] ?? OPEN_SIDES.open;
    expect(fitAround(open, target, many(limit, attacker))).toBe(true);
    expect(fitAround(open, target, many(limit + 1, attacker))).toBe(false);
  });

  const medium = { size: "medium", flies: false, elevation: 0 };
  const band = (text) => text.split(" ").map((word) => ({ size: word.replace("^", ""), flies: word.endsWith("^") }));

  test.each([
    ["large medium small small", true],
    ["large medium small small tiny", false],
    ["large medium small small tiny^", true],
    ["huge medium medium", true],
    ["medium medium medium medium small^ small^", true],
    ["medium medium medium medium large^", false],
    ["medium^ medium^ medium^ large", true],
  ])("room is pooled (^ flies): %s is %s", (attackers, fits) => {
    expect(fitAround(OPEN_SIDES.open, medium, band(attackers))).toBe(fits);
  });

  test.each([
    ["tiny", 2],
    ["small", 2],
    ["large", 8],
    ["huge", 16],
    ["gargantuan", 32],
  ])("a %s target takes %i medium attackers", (size, limit) => {
    const fits = (count) => fitAround(OPEN_SIDES.open, { ...medium, size }, many(count, medium));
    expect([fits(limit), fits(limit + 1)]).toEqual([true, false]);
  });

  test("a flier that stands on the ground has no side below", () => {
    expect(fitAround(OPEN_SIDES.open, { ...medium, flies: true }, many(6, { ...medium, flies: true }))).toBe(false);
  });

  test("one attacker fits even where no side is open, and nobody is surrounded by walls alone", () => {
    const shut = { count: 0, opposite: false };
    expect([fitAround(shut, medium, band("huge")), fillGround(shut, medium, [])]).toEqual([true, false]);
  });
});

/**
 * Each setting's walls, as ends measured from the target's centre in half-widths of its space. The corridor and the
 * dead end are one space long, so that big attackers can stand at their mouths.
 */
const WALLS = {
  wall: [[-9, -1, 9, -1]],
  corner: [
    [-1, -1, 9, -1],
    [-1, -1, -1, 9],
  ],
  corridor: [
    [-1, -1, 1, -1],
    [-1, 1, 1, 1],
  ],
  deadEnd: [
    [-1, -1, 1, -1],
    [-1, 1, 1, 1],
    [-1, -1, -1, 1],
  ],
};

function wallsFor(setting, grid, degrees) {
  const ground = groundOf(grid);
  const centre = ground.centre({ ...ground.cornerAt({ x: 20, y: 20 }, 1), span: 1 });
  const halfHeight = grid.startsWith("hex") ? 1 / Math.sqrt(3) : 0.5;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const end = (along, across) => {
    const [x, y] = [along / 2, across * halfHeight];
    return { x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos };
  };
  return (WALLS[setting] ?? []).map(([x1, y1, x2, y2]) => ({ from: end(x1, y1), to: end(x2, y2) }));
}

/** Sends two more than the limit from all round the target, and returns the fight once they have struck. */
function swarm({ limit, target, attacker }, map) {
  const count = limit + 2;
  const attackers = Array.from({ length: count }, (_, index) => {
    const angle = 0.3 + (2 * Math.PI * index) / count;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(20 + 9 * part));
    return blue(`b${index}`, x, y, { ...attacker, horde: "swarm", speed: 24 });
  });
  const bout = skirmish([red("ida", 20, 20, { ...target, hp: 500 }), ...attackers], map);
  return bout.play({ b0: [advance("ida"), strike("ida")] });
}

const MAPS = [
  ...GRIDS.map((grid) => [grid, grid.endsWith("Columns") ? 90 : 0]),
  ["square", 90],
  ["hexOddRows", 120],
  ["gridless", 23],
  ["gridless", 45],
  ["gridless", 200],
];

describe.each(MAPS)("on a %s map turned by %i°", (grid, degrees) => {
  test.each(CELLS)("$limit $size advance and strike: $setting", (cell) => {
    const bout = swarm(cell, { grid, walls: wallsFor(cell.setting, grid, degrees) });
    expect(bout.rolls("attack")).toHaveLength(cell.limit);
  });
});

describe("with no map, where only the GM can close a side", () => {
  test.each(CELLS)("$limit $size advance and strike: $setting", (cell) => {
    const surroundings = cell.setting in WALLS ? cell.setting : null;
    const bout = swarm({ ...cell, target: { ...cell.target, surroundings } }, { grid: "none" });
    expect(bout.rolls("attack")).toHaveLength(cell.limit);
    expect(bout.events("refused").map(({ cause }) => cause)).toEqual(["crowded", "crowded"]);
  });
});
