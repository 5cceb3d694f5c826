import { describe, expect, test } from "vitest";
import { isAdjacent } from "../../../src/rules/model/range.ts";
import { roomAround } from "../../../src/rules/crowding/report.ts";
import { foe, hero, openFight, USERS } from "../kit/kit.js";

const GM_ALONE = USERS.slice(0, 1);
const FEET = { distance: 5, units: "ft" };
const METRES = { distance: 1.5, units: "m" };

const open = (grid, fighters, more) =>
  openFight({ users: GM_ALONE, begin: false, fighters, scene: { padding: 0.25, grid }, ...more });

const fighterIn = (gm, name) => gm.combat.snapshot.fight.byId.get(gm.id(name));
const areAdjacent = (gm, a, b) => isAdjacent(gm.combat.snapshot.fight, fighterIn(gm, a), fighterIn(gm, b));
const sidesOf = (gm, name) => roomAround(gm.combat.snapshot.fight, fighterIn(gm, name)).open.count;
const whole = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });
const cornerOf = (gm, name) => whole(gm.token(name)._source);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

const put = (gm, name, position) =>
  gm.token(name).move({ ...position, ...whole(position) }, { constrainOptions: { ignoreWalls: true } });

/** The corner of one of Foundry's own cells, counted from the first that is clear of the padding. */
function cell({ scene: { grid, dimensions } }, right, down) {
  const { sceneX, sceneY } = dimensions;
  if (grid.isGridless) return { x: sceneX + right * grid.size, y: sceneY + down * grid.size };
  const { i, j } = grid.getOffset({ x: sceneX, y: sceneY });
  return grid.getTopLeftPoint({ i: i + down, j: j + right });
}

async function playRound({ gm, table }, declarations) {
  if (!gm.combat.started) await gm.combat.startCombat();
  for (const [name, moves] of Object.entries(declarations)) expect(await gm.declare(name, moves)).toBe(true);
  await gm.combat.nextRound();
  await table.settle();
}

/** Checks every cell near Ada against the scene's grid, and then has the imp walk to her. */
async function readAndWrite(fight) {
  const { gm } = fight;
  const { grid } = gm.scene;
  const home = cell(gm, 6, 7);
  const reach = grid.size * (grid.isHexagonal ? 1.1 : 1.45);
  await put(gm, "Ada", home);
  for (let right = 4; right <= 8; right++) {
    for (let down = 5; down <= 9; down++) {
      await put(gm, "Imp", cell(gm, right, down));
      expect(areAdjacent(gm, "Ada", "Imp")).toBe(apart(home, cell(gm, right, down)) < reach);
    }
  }

  await put(gm, "Ada", { ...home, elevation: 3 * grid.distance });
  await put(gm, "Imp", cell(gm, 10, 10));
  expect(fighterIn(gm, "Ada").elevation).toBe(3);
  await playRound(fight, { Imp: "advance Ada" });
  const end = cornerOf(gm, "Imp");
  const middle = { x: end.x + grid.sizeX / 2, y: end.y + grid.sizeY / 2 };
  if (!grid.isGridless) expect(apart(end, grid.getTopLeftPoint(middle))).toBeLessThan(1);
  expect(apart(end, home)).toBeGreaterThan(grid.size - 2);
  expect(apart(end, home)).toBeLessThan(grid.size * 1.5);
  expect(gm.token("Imp")._source.elevation).toBe(3 * grid.distance);
  expect(cornerOf(gm, "Ada")).toEqual(whole(home));
}

const PAIR = [
  hero("Ada", [0, 0], null, { system: { flies: true } }),
  foe("Imp", [2, 0], { system: { flies: true, speed: 12 } }),
];

describe.each([0, 1, 2, 3, 4, 5])("grid type %i, with padding", (type) => {
  test.each([
    { size: 73, ...FEET },
    { size: 137, ...METRES },
  ])("tokens on $size-pixel cells of $distance $units are read and written back", async (grid) => {
    await readAndWrite(await open({ type, ...grid }, PAIR));
  });
});

test.each([2, 3, 4, 5])("hex grid type %i works wherever Foundry puts its first hex", async (type) => {
  const fight = await open({ type: 1, size: 73, ...FEET }, PAIR);
  const { prototype } = fight.gm.client.foundry.grid.HexagonalGrid;
  const unmoved = new prototype.constructor({ type, size: 73 });
  for (const method of ["getCenterPoint", "getOffset"]) unmoved[method] = prototype[method];
  prototype.getOffset = (at) => unmoved.getOffset("i" in at ? at : { x: at.x - 36.5, y: at.y + 21 });
  prototype.getCenterPoint = (at) => {
    const { x, y } = unmoved.getCenterPoint(prototype.getOffset(at));
    return { x: x + 36.5, y: y - 21 };
  };
  await fight.gm.scene.update({ "grid.type": type });
  await readAndWrite(fight);
});

test("a tiny fighter in any quarter of its square is adjacent to enemies one square away, and never two", async () => {
  const ways = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
  const foes = [1, 2].flatMap((far) =>
    ways.map(([x, y], way) => ({ name: `Foe ${far}${way}`, far, at: [5 + x * far, 5 + y * far] })),
  );
  const sprite = hero("Sprite", [0, 0], null, { system: { size: "tiny" }, token: { width: 0.5, height: 0.5 } });
  const { gm } = await open({ type: 1, size: 73, ...FEET }, [sprite, ...foes.map(({ name }) => foe(name, [0, 0]))]);
  for (const { name, at } of foes) await put(gm, name, cell(gm, ...at));
  const { x, y } = cell(gm, 5, 5);
  for (const quarter of [0, 1, 2, 3]) {
    await put(gm, "Sprite", { x: x + (quarter % 2) * 36.5, y: y + (quarter >> 1) * 36.5 });
    for (const { name, far } of foes) {
      expect([areAdjacent(gm, "Sprite", name), areAdjacent(gm, name, "Sprite")]).toEqual([far === 1, far === 1]);
    }
  }
});

test.each([2, 3, 4, 5])("on hex grid type %i a large fighter ends on free hexes, and turns in place", async (type) => {
  const ogre = foe("Ogre", [0, 0], { system: { size: "large", speed: 12 }, token: { width: 2, height: 2 } });
  const fight = await open({ type, size: 137, ...METRES }, [hero("Ada", [0, 0]), hero("Bo", [0, 0]), ogre]);
  const { gm } = fight;
  const { grid } = gm.scene;
  expect(gm.token("Ogre").shape).toBe(gm.client.CONST.TOKEN_SHAPES.ELLIPSE_1);
  for (const [name, at] of Object.entries({ Ada: [4, 4], Bo: [5, 5], Ogre: [10, 9] }))
    await put(gm, name, cell(gm, ...at));
  await playRound(fight, { Ogre: "advance Ada" });

  const middle = ({ x, y }, along = 0, across = 0) =>
    grid.columns
      ? { x: x + grid.sizeX * (0.5 + 0.75 * across), y: y + grid.sizeY * (0.5 + along) }
      : { x: x + grid.sizeX * (0.5 + along), y: y + grid.sizeY * (0.5 + 0.75 * across) };
  const corner = cornerOf(gm, "Ogre");
  const hexes = [middle(corner), middle(corner, 1), middle(corner, 0.5, 1)];
  const hexesTo = (name) => Math.min(...hexes.map((hex) => Math.round(apart(hex, middle(cornerOf(gm, name))) / 137)));
  for (const hex of hexes) expect(apart(hex, grid.getCenterPoint(hex))).toBeLessThan(1);
  expect(hexesTo("Ada")).toBe(1);
  expect(hexesTo("Bo")).toBeGreaterThan(0);

  await playRound(fight, { Ogre: "attack Ada" });
  const crowding = () =>
    ["Ada", "Bo", "Ogre"].map((name) => {
      const { taken, limit, waiting } = roomAround(gm.combat.snapshot.fight, fighterIn(gm, name));
      return [areAdjacent(gm, name, "Ogre"), taken, limit, waiting.length];
    });
  const before = crowding();
  expect(before[0]).toEqual([true, 1, 2, 0]);
  for (const rotation of [30, 60, 180]) {
    await gm.token("Ogre").update({ rotation });
    expect(crowding()).toEqual(before);
  }
});

describe("levels", () => {
  const [CELLAR, LOFT] = ["cellarLevel00000", "loftLevel0000000"];
  const levels = [
    { _id: CELLAR, name: "Cellar", elevation: { bottom: -10, top: 0 } },
    { _id: LOFT, name: "Loft", elevation: { bottom: 10, top: 20 } },
  ];
  const walls = [
    { c: [6, 0, 6, 12], levels: [CELLAR] },
    { c: [0, 5, 12, 5], levels: [] },
  ];
  const on = (level, elevation) => ({ token: { level, elevation } });
  const upstairs = [hero("Ada", [5, 5], null, on(LOFT, 10)), foe("Imp", [8, 5], on(LOFT, 10))];
  const openHouse = (fighters) =>
    openFight({ users: GM_ALONE, begin: false, generation: 14, scene: { levels }, walls, fighters });

  test("only the walls of the fighters' level count, and its floor is their ground", async () => {
    const fight = await openHouse([foe("Rat", [1, 9], on(CELLAR, -10)), ...upstairs]);
    const { gm } = fight;
    expect([sidesOf(gm, "Ada"), fighterIn(gm, "Ada").elevation]).toEqual([3, 0]);
    await playRound(fight, { Imp: "advance Ada" });
    expect(gm.token("Imp")._source).toMatchObject({ x: 600, y: 500, elevation: 10 });
    expect(areAdjacent(gm, "Ada", "Imp")).toBe(true);
  });

  test("the map follows the fighters to another level, and a wall to another level", async () => {
    const { gm } = await openHouse(upstairs);
    const moves = gm.scene.tokens.map(({ id }) => ({ _id: id, level: CELLAR, elevation: -10 }));
    await gm.scene.updateEmbeddedDocuments("Token", moves);
    expect([sidesOf(gm, "Ada"), fighterIn(gm, "Ada").elevation]).toEqual([2, 0]);
    await gm.scene.walls.contents[0].update({ levels: [LOFT] });
    expect(sidesOf(gm, "Ada")).toBe(3);
  });

  test("v13 has none, so every wall counts", async () => {
    const fighters = [hero("Ada", [5, 5]), foe("Imp", [8, 5])];
    const { gm } = await openFight({ users: GM_ALONE, generation: 13, walls: walls.map(({ c }) => ({ c })), fighters });
    expect(sidesOf(gm, "Ada")).toBe(2);
  });
});
