import type { Body } from "../types.ts";
import { square } from "./square.ts";
import { EPSILON, perSpan, type Tiling } from "./tiling.ts";

/** With no grid, paths are searched for on a square lattice whose points are this far apart. */
const PITCH = 0.5;

/** The lattice's diagonal as a binary fraction, so that equally long paths add up to exactly equal costs. */
const DIAGONAL = 181 / 256;

/** Bodies with less than this between them are neighbours. */
const TOUCHING_GAP = 0.5;

/** A body is a disc, so that turning the map changes nothing. A tiny one fills a space. */
export const filledRadius = (span: number): number => Math.max(span, 1) / 2;

function centresApart(a: Body, b: Body): number {
  const shift = (a.span - b.span) / 2;
  return Math.sqrt((a.x - b.x + shift) ** 2 + (a.y - b.y + shift) ** 2);
}

export const gridless: Tiling = {
  ...square,
  footprint: perSpan((span) => {
    const centre = { x: span / 2, y: span / 2 };
    return { size: { x: span, y: span }, centre, anchor: { x: 0, y: 0 }, parts: [centre] };
  }),
  cellAt: (x, y) => ({ u: Math.round(x / PITCH + EPSILON), v: Math.round(y / PITCH + EPSILON) }),
  centreOf: ({ u, v }) => ({ x: u * PITCH + 0, y: v * PITCH + 0 }),
  stepCost: (u, v) => PITCH * square.stepCost(u, v) + (DIAGONAL - PITCH) * square.diagonals(u, v),
  diagonals: () => 0,
  length: ({ x, y }) => Math.hypot(x, y),
  distance(a, b) {
    const gap = Math.round((centresApart(a, b) - (filledRadius(a.span) + filledRadius(b.span))) * 1e6) / 1e6;
    if (gap < 0) return 0;
    return gap < TOUCHING_GAP ? 1 : gap + 1;
  },
  overlaps: (a, b) => centresApart(a, b) < (a.span + b.span) / 2 - EPSILON,
  extent: (_, span) => filledRadius(span),
};
