import { type Bounds, type Grid, GRIDS, type Point, type Wall } from "../../geometry/types.ts";
import { COORDINATE } from "../../rules/model/bounds.ts";
import { fail } from "../error.ts";
import { LIMITS } from "../fight-file.ts";
import { decimal, type Field, keysOf, listOf, membersOf, missing, oneOf, type Reader, whole } from "./fields.ts";

export const coordinate = decimal(COORDINATE);

const pairOf =
  (read: Reader<number>): Reader<Point> =>
  (field) => {
    const [x, y, extra] = membersOf(field);
    return x && y && !extra ? { x: read(x), y: read(y) } : fail(field, "notPair");
  };

export const point = pairOf(coordinate);

export const mapSize = pairOf(whole({ ...COORDINATE, min: 1 }));

const gridName = oneOf([...GRIDS, "hex", "none"]);

export function grid(field: Field): Grid | null {
  const name = gridName(field);
  if (name === "none") return null;
  return name === "hex" ? "hexOddRows" : name;
}

const edges = keysOf<Bounds>({ left: coordinate, top: coordinate, right: coordinate, bottom: coordinate });

export function bounds(field: Field): Bounds {
  const { left = 0, top = 0, right = missing(field, "right"), bottom = missing(field, "bottom") } = edges(field);
  return left < right && top < bottom ? { left, top, right, bottom } : fail(field, "noArea");
}

const wallKeys = keysOf({ from: point, to: point, door: oneOf(["open", "shut", "closed"]) });

function wall(field: Field): Wall[] {
  const { from = missing(field, "from"), to = missing(field, "to"), door } = wallKeys(field);
  return door === "open" || !hasLength({ from, to }) ? [] : [{ from, to }];
}

/** Only what blocks: open doors and walls of no length are left out. */
export const walls: Reader<Wall[]> = (field) => listOf(wall, LIMITS.walls)(field).flat();

export const hasLength = ({ from, to }: Wall): boolean => from.x !== to.x || from.y !== to.y;

const wallKey = ({ from, to }: Wall): string => [`${from.x},${from.y}`, `${to.x},${to.y}`].sort().join(" ");

/** The walls that are not among `others`, whichever end is given first. */
export function wallsWithout(all: readonly Wall[], others: readonly Wall[]): Wall[] {
  const keys = new Set(others.map(wallKey));
  return all.filter((one) => !keys.has(wallKey(one)));
}
