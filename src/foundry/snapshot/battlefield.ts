// A scene as the rules see it. Only stored positions are read: the canvas may be animating, elsewhere or off.
import { createGround, type Ground } from "../../geometry/ground.ts";
import type { Body, Grid, MapPlan, Point, Position } from "../../geometry/types.ts";
import { fingerprint } from "../platform/compare.ts";
import { storedPosition } from "../platform/move-tokens.ts";
import { type Storey, storeyOf } from "../platform/version.ts";

/** In the order of Foundry's grid types. */
const GRID_TYPES: readonly Grid[] = [
  "gridless",
  "square",
  "hexOddRows",
  "hexEvenRows",
  "hexOddColumns",
  "hexEvenColumns",
];

export interface Battlefield {
  readonly scene: Scene.Implementation;
  readonly storey: Storey;
  /** Where the rules' point 0,0 and their ground lie, in pixels and the scene's units of height. */
  readonly origin: Position;
  readonly ground: Ground;
  readonly fingerprint: number;
}

const battlefields = new WeakMap<Scene.Implementation, Map<Storey["id"], Battlefield>>();

const blocksMovement = ({ move, door, ds }: WallDocument.Implementation): boolean =>
  move !== CONST.WALL_MOVEMENT_TYPES.NONE &&
  (door === CONST.WALL_DOOR_TYPES.NONE || ds !== CONST.WALL_DOOR_STATES.OPEN);

/** Foundry does not document where its first hex lies, so the rules' cells are laid over the scene's own. */
function originOf(scene: Scene.Implementation, grid: Grid): Point {
  if (grid === "gridless") return { x: 0, y: 0 };
  const { size } = scene.grid;
  const { tiling } = createGround({ grid, walls: [], bounds: null });
  const theirs = scene.grid.getCenterPoint({ i: 0, j: 0 });
  const ours = tiling.centreOf(tiling.cellAt(theirs.x / size, theirs.y / size));
  return { x: tidy(theirs.x - ours.x * size), y: tidy(theirs.y - ours.y * size) };
}

function survey(scene: Scene.Implementation, storey: Storey): Battlefield {
  const { size, type } = scene.grid;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const grid = GRID_TYPES[type] ?? "gridless";
  const origin = { ...originOf(scene, grid), elevation: storey.floor };
  const point = (x = 0, y = 0) => ({ x: (x - origin.x) / size, y: (y - origin.y) / size });
  const { x: left, y: top } = point(sceneX, sceneY);
  const { x: right, y: bottom } = point(sceneX + sceneWidth, sceneY + sceneHeight);
  const walls = scene.walls
    .filter((wall) => blocksMovement(wall) && storey.has(wall))
    .map(({ c }) => ({ from: point(c[0], c[1]), to: point(c[2], c[3]) }));
  const plan: MapPlan = { grid, walls, bounds: { left, top, right, bottom } };
  return { scene, storey, origin, ground: createGround(plan), fingerprint: fingerprint(plan) };
}

/** The map on which these combats' fighters stand, indexed once until the scene's walls or its grid change. */
export function battlefieldOf(
  scene: Scene.Implementation,
  combats: readonly Combat.Implementation[] = game.combats.contents,
): Battlefield {
  const storey = storeyOf(scene, combats);
  const known = battlefields.get(scene) ?? new Map<Storey["id"], Battlefield>();
  let battlefield = known.get(storey.id);
  if (battlefield?.origin.elevation !== storey.floor) {
    battlefield = survey(scene, storey);
    battlefields.set(scene, known.set(storey.id, battlefield));
  }
  return battlefield;
}

export function forgetBattlefield(scene: Scene.Implementation): void {
  battlefields.delete(scene);
}

/** Where a token stands, in spaces; or where it would stand at another position. */
export function bodyOf(
  { scene, origin, ground }: Battlefield,
  token: TokenDocument.Implementation,
  { x, y, elevation } = storedPosition(token),
): Body {
  const { size, distance } = scene.grid;
  const span = Math.max(token._source.width, token._source.height);
  const body = {
    x: (x - origin.x) / size,
    y: (y - origin.y) / size,
    elevation: tidy((elevation - origin.elevation) / distance),
    span,
  };
  return { ...body, ...ground.snap(body) };
}

/** The inverse of `bodyOf`. */
export function pixelsOf({ scene, origin }: Battlefield, { x, y, elevation }: Position): Position {
  const { size, distance } = scene.grid;
  return {
    x: Math.round(origin.x + x * size),
    y: Math.round(origin.y + y * size),
    elevation: tidy(origin.elevation + elevation * distance),
  };
}

/** Three spaces of 1.5 metres must come back as three. */
const tidy = (length: number): number => Math.round(length * 1e6) / 1e6 + 0;
