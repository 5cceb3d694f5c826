import type { Body, Point } from "../types.ts";
import { anchorCell, type Cell, cellsAcross, cornerOn, type Footprint, perSpan, type Tiling } from "./tiling.ts";

// Everything here is worked out for rows of pointy-topped hexes. Columns are the same with x and y exchanged.

const ROW_PITCH = Math.sqrt(3) / 2;

/** From a hex's centre to its corners. */
const RADIUS = 1 / Math.sqrt(3);

/** Nudges a point that lies on an edge into the same hex whatever rounding error it carries. */
const NUDGE = 1e-6;

/** A body has as many rows as it is wide. The longest is the middle one, or the upper of the middle two. */
const longestRow = (across: number): number => (across - 1) >> 1;

const heightOf = (span: number): number => (span < 1 ? span * 2 * RADIUS : (span - 1) * ROW_PITCH + 2 * RADIUS);

/** The anchor is the first hex of the top row. */
function footprintInRows(span: number): Footprint {
  const across = cellsAcross(span);
  const longest = longestRow(across);
  const size = { x: span, y: heightOf(span) };
  const anchor = { x: (span - across + longest + 1) / 2, y: (size.y - heightOf(across)) / 2 + RADIUS };
  const parts: Point[] = [];
  for (let row = 0; row < across; row++) {
    const missing = Math.abs(row - longest);
    for (let index = 0; index < across - missing; index++) {
      parts.push({ x: anchor.x + index + (missing - longest) / 2, y: anchor.y + row * ROW_PITCH });
    }
  }
  const centre = { x: span / 2, y: parts.reduce((sum, part) => sum + part.y, 0) / parts.length };
  return { size, centre, anchor, parts };
}

/** Rounds fractional axial coordinates to the hex that contains them. */
function roundToHex(u: number, v: number): Cell {
  const cell = { u: Math.floor(u + 0.5), v: Math.floor(v + 0.5) };
  const restU = u - cell.u;
  const restV = v - cell.v;
  if (Math.abs(restU + restV) < 0.5) return cell;
  if (Math.abs(restU) >= Math.abs(restV)) cell.u += Math.round(restU + restV / 2);
  else cell.v += Math.round(restV + restU / 2);
  return cell;
}

/** Footprints are convex, so the distance between two is their widest gap along the grid's three axes. */
function cellsApart(u: number, v: number, acrossA: number, acrossB: number): number {
  const longestA = longestRow(acrossA);
  const longestB = longestRow(acrossB);
  const lastA = acrossA - 1;
  const lastB = acrossB - 1;
  const alongU = Math.max(u - longestB - (lastA - longestA), -u - longestA - (lastB - longestB));
  return Math.max(0, alongU, v - lastA, -v - lastB, u + v - lastA, -u - v - lastB);
}

const stepCost = (u: number, v: number): number => Math.max(Math.abs(u), Math.abs(v), Math.abs(u + v));

/** One of Foundry's four hex layouts. Counting from 0, the `shifted` lines lie half a hex further along. */
export function hexTiling(lines: "rows" | "columns", shifted: "odd" | "even"): Tiling {
  const inRows = lines === "rows";
  const firstCentre = shifted === "even" ? 0.5 : 0;
  const turn = ({ x, y }: Point): Point => (inRows ? { x, y } : { x: y, y: x });
  const lean = (row: number): number => Math.floor(row / 2 + firstCentre);

  const footprint = perSpan((span) => {
    const { size, centre, anchor, parts } = footprintInRows(span);
    return { size: turn(size), centre: turn(centre), anchor: turn(anchor), parts: parts.map(turn) };
  });

  function cellAt(x: number, y: number): Cell {
    const v = ((inRows ? y : x) - RADIUS) / ROW_PITCH + NUDGE;
    return roundToHex((inRows ? x : y) - firstCentre - v / 2 + 3 * NUDGE, v);
  }

  function distance(a: Body, b: Body): number {
    const from = anchorCell(tiling, a);
    const to = anchorCell(tiling, b);
    return cellsApart(to.u - from.u, to.v - from.v, cellsAcross(a.span), cellsAcross(b.span));
  }

  const tiling: Tiling = {
    steps: [
      { u: 1, v: 0 },
      { u: 0, v: 1 },
      { u: -1, v: 1 },
      { u: -1, v: 0 },
      { u: 0, v: -1 },
      { u: 1, v: -1 },
    ],
    footprint,
    cellAt,
    centreOf: ({ u, v }) => turn({ x: u + v / 2 + firstCentre, y: v * ROW_PITCH + RADIUS }),
    stepCost,
    diagonals: () => 0,
    length(line) {
      const { x, y } = turn(line);
      return stepCost(x - y / ROW_PITCH / 2, y / ROW_PITCH);
    },
    distance,
    overlaps: (a, b) => distance(a, b) === 0,
    extent(direction) {
      const { x, y } = turn(direction);
      return Math.max(Math.abs(y) * RADIUS, (Math.abs(x) + Math.abs(y) * RADIUS) / 2);
    },
    snap: (body) => cornerOn(tiling, anchorCell(tiling, body), body.span),
    cornerAt(cell, span) {
      const { x, y } = turn(cell);
      const v = Math.floor(y);
      return cornerOn(tiling, { u: Math.floor(x) - lean(v), v }, span);
    },
    cellOf(body) {
      const { u, v } = anchorCell(tiling, body);
      return turn({ x: u + lean(v) + 0, y: v + 0 });
    },
  };
  return tiling;
}
