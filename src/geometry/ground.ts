import { gridless } from "./grid/gridless.ts";
import { hexTiling } from "./grid/hex.ts";
import { square } from "./grid/square.ts";
import {
  anchorCell,
  cornerOn,
  distanceBetween,
  EPSILON,
  heightGap,
  isLevel,
  perSpan,
  type Tiling,
} from "./grid/tiling.ts";
import { NavGrid } from "./pathfinding/nav-grid.ts";
import type { Body, Bounds, Grid, MapPlan, OpenSides, Point } from "./types.ts";
import { findOpenSides } from "./walls/open-sides.ts";
import { THICKNESS, Walls } from "./walls/walls.ts";

/** Answers questions about one map. It changes only by caching, so any number of fights can share it. */
export interface Ground {
  readonly plan: MapPlan;
  readonly tiling: Tiling;
  readonly walls: Walls;
  /** Where bodies of one span can stand and step. */
  navGrid(span: number): NavGrid;
  /** Whether two bodies are adjacent for melee, heights and walls included. */
  touches(a: Body, b: Body): boolean;
  /** The greater of ground distance and height gap: 1 for neighbours, 0 in a shared space. */
  range(a: Body, b: Body): number;
  /** Whether some part of one has no wall between it and some part of the other. */
  hasSight(a: Body, b: Body): boolean;
  /** The edge of the map closes no side. */
  openSides(body: Body): OpenSides;
  centre(body: Body): Point;
  /** Where a token stands, once the error of rounding it to whole pixels is removed. */
  snap(body: Body): Point;
  /** The x and y of a body at a fight file's column and row. On hexes, that is the first hex of its first line. */
  cornerAt(cell: Point, span: number): Point;
  /** The inverse of `cornerAt`. */
  cellOf(body: Body): Point;
}

const TILINGS: Record<Grid, Tiling> = {
  square,
  hexOddRows: hexTiling("rows", "odd"),
  hexEvenRows: hexTiling("rows", "even"),
  hexOddColumns: hexTiling("columns", "odd"),
  hexEvenColumns: hexTiling("columns", "even"),
  gridless,
};

/** How many answers about open sides a map caches. A new answer replaces the one whose position hashes alike. */
const CACHED_SIDES = 1 << 14;

class MapGround implements Ground {
  readonly plan: MapPlan;
  readonly tiling: Tiling;
  readonly walls: Walls;
  readonly navGrid = perSpan((span) => new NavGrid(this.plan, this.tiling, this.walls, span));
  readonly #sides = new Map<number, { x: number; y: number; span: number; sides: OpenSides }>();

  constructor(plan: MapPlan) {
    this.plan = plan;
    this.tiling = TILINGS[plan.grid];
    this.walls = new Walls(plan.walls);
  }

  touches(a: Body, b: Body): boolean {
    return isLevel(a, b) && this.tiling.distance(a, b) <= 1 && this.#hasLine(a, b, true);
  }

  range(a: Body, b: Body): number {
    const height = heightGap(a, b);
    const distance = this.tiling.distance(a, b);
    return height > distance + EPSILON ? Math.round(height * 1e6) / 1e6 : distance;
  }

  hasSight(a: Body, b: Body): boolean {
    return this.#hasLine(a, b, false);
  }

  openSides(body: Body): OpenSides {
    const { x, y, span } = body;
    const slot = (x * 1362 + y * 10_126 + span * 1554) & (CACHED_SIDES - 1);
    const known = this.#sides.get(slot);
    if (known?.x === x && known.y === y && known.span === span) return known.sides;
    const sides = findOpenSides(this.tiling, this.walls, this.centre(this.#centredIfTiny(body)), span);
    this.#sides.set(slot, { x, y, span, sides });
    return sides;
  }

  centre({ x, y, span }: Body): Point {
    const { centre } = this.tiling.footprint(span);
    return { x: x + centre.x, y: y + centre.y };
  }

  snap(body: Body): Point {
    return this.tiling.snap(body);
  }

  cornerAt(cell: Point, span: number): Point {
    return this.tiling.cornerAt(cell, span);
  }

  cellOf(body: Body): Point {
    return this.tiling.cellOf(body);
  }

  /** A tiny body counts as standing in the middle of its space, unless a wall divides the space. */
  #centredIfTiny(body: Body): Body {
    if (body.span >= 1 || this.tiling === gridless) return body;
    const { x, y } = cornerOn(this.tiling, anchorCell(this.tiling, body), body.span);
    const centred = { x, y, elevation: body.elevation, span: body.span };
    const middle = this.centre(centred);
    return this.walls.anyWithin(middle, distanceBetween(body, centred) + THICKNESS) ? body : centred;
  }

  /** Whether a line that no wall blocks joins a cell of one body to a cell of the other: in melee, a neighbouring cell. */
  #hasLine(first: Body, second: Body, isMelee: boolean): boolean {
    if (this.walls.isEmpty) return true;
    const ours = this.#partsOf(this.#centredIfTiny(first));
    const theirs = this.#partsOf(this.#centredIfTiny(second));
    const needsNeighbours = isMelee && ours.length + theirs.length > 2;
    return ours.some((a) =>
      theirs.some((b) => (!needsNeighbours || this.#areNeighbours(a, b)) && !this.walls.blocksLine(a, b)),
    );
  }

  #partsOf({ x, y, span }: Body): Point[] {
    return this.tiling.footprint(span).parts.map((part) => ({ x: x + part.x, y: y + part.y }));
  }

  #areNeighbours(a: Point, b: Point): boolean {
    const from = this.tiling.cellAt(a.x, a.y);
    const to = this.tiling.cellAt(b.x, b.y);
    return this.tiling.stepCost(to.u - from.u, to.v - from.v) <= 1;
  }
}

export const createGround = (plan: MapPlan): Ground => new MapGround(plan);

/** The bounds that hold exactly so many columns and rows, counted from cell 0,0. */
export function boundsOfCells(grid: Grid, columns: number, rows: number): Bounds {
  const tiling = TILINGS[grid];
  const { size } = tiling.footprint(1);
  // Hex lines alternate, so the outermost hex is in one of the two lines at each edge.
  const outer = (count: number): number[] => [0, Math.min(1, count - 1), Math.max(0, count - 2), count - 1];
  const corners = outer(columns).flatMap((x) => outer(rows).map((y) => tiling.cornerAt({ x, y }, 1)));
  const xs = corners.map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs) + size.x,
    bottom: Math.max(...ys) + size.y,
  };
}
