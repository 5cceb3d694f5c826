import Flatbush from "flatbush";
import type { Bounds, Point, Wall } from "../types.ts";
import { boxAround, comesWithin, isNearSegment } from "./segment.ts";

/** Half a wall's thickness. It seals joints, and the hairline gaps that whole pixels leave at a junction. */
export const THICKNESS = 0.01;

const runsThrough = ({ from, to }: Wall, point: Point): boolean => isNearSegment(point, from, to, THICKNESS);

/** A map's walls in an R-tree, so that a question costs much the same however many stand elsewhere. */
export class Walls {
  /** The box that holds them all. */
  readonly bounds: Bounds;
  readonly #walls: readonly Wall[];
  readonly #index: Flatbush | null = null;

  constructor(walls: readonly Wall[]) {
    this.#walls = walls.filter(({ from, to }) => from.x !== to.x || from.y !== to.y);
    this.bounds = boxAround(this.#walls.flatMap(({ from, to }) => [from, to]));
    if (this.isEmpty) return;
    this.#index = new Flatbush(this.#walls.length);
    for (const { from, to } of this.#walls) {
      const { left, top, right, bottom } = boxAround([from, to]);
      this.#index.add(left, top, right, bottom);
    }
    this.#index.finish();
  }

  get isEmpty(): boolean {
    return this.#walls.length === 0;
  }

  /** The walls that come within `radius` of the line from `a` to `b`. */
  along(a: Point, b: Point, radius: number): Wall[] {
    return this.#candidates(a, b, radius).filter((wall) => comesWithin(wall, a, b, radius));
  }

  /** The walls that come within `radius` of a point. */
  around(point: Point, radius: number): Wall[] {
    return this.#candidates(point, point, radius).filter(({ from, to }) => isNearSegment(point, from, to, radius));
  }

  anyWithin(point: Point, radius: number): boolean {
    return this.around(point, radius).length > 0;
  }

  /** Whether a wall stands between two points. One that runs through either point does not: it is seen from both sides. */
  blocksLine(a: Point, b: Point): boolean {
    return this.#candidates(a, b, THICKNESS).some(
      (wall) => comesWithin(wall, a, b, THICKNESS) && !runsThrough(wall, a) && !runsThrough(wall, b),
    );
  }

  /** The walls whose bounding boxes overlap that of a line. */
  #candidates(a: Point, b: Point, radius: number): Wall[] {
    const { left, top, right, bottom } = boxAround([a, b], radius);
    return this.#index?.search(left, top, right, bottom).map((index) => this.#walls[index]!) ?? [];
  }
}
