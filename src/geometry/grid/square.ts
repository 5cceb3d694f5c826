import type { Body } from "../types.ts";
import { cellsAcross, EPSILON, perSpan, roundLength, roundPoint, type Tiling } from "./tiling.ts";

const anchorOf = (span: number): number => roundLength((span - cellsAcross(span) + 1) / 2);
const firstCell = (edge: number, span: number): number => Math.floor(edge + anchorOf(span) + EPSILON);

function cellsApart(a: number, aSpan: number, b: number, bSpan: number): number {
  const lead = firstCell(b, bSpan) - firstCell(a, aSpan);
  return Math.max(0, lead - cellsAcross(aSpan) + 1, -lead - cellsAcross(bSpan) + 1);
}

const distance = (a: Body, b: Body): number =>
  Math.max(cellsApart(a.x, a.span, b.x, b.span), cellsApart(a.y, a.span, b.y, b.span));

const boxesOverlap = (a: Body, b: Body): boolean =>
  Math.max(a.x - b.x - b.span, b.x - a.x - a.span, a.y - b.y - b.span, b.y - a.y - a.span) < -EPSILON;

export const square: Tiling = {
  steps: [
    { u: 1, v: 0 },
    { u: 0, v: 1 },
    { u: -1, v: 0 },
    { u: 0, v: -1 },
    { u: 1, v: 1 },
    { u: -1, v: 1 },
    { u: -1, v: -1 },
    { u: 1, v: -1 },
  ],
  footprint: perSpan((span) => {
    const anchor = anchorOf(span);
    const offsets = Array.from({ length: cellsAcross(span) }, (_, index) => anchor + index);
    return {
      size: { x: span, y: span },
      centre: { x: span / 2, y: span / 2 },
      anchor: { x: anchor, y: anchor },
      parts: offsets.flatMap((y) => offsets.map((x) => ({ x, y }))),
    };
  }),
  cellAt: (x, y) => ({ u: Math.floor(x + EPSILON), v: Math.floor(y + EPSILON) }),
  centreOf: ({ u, v }) => ({ x: u + 0.5, y: v + 0.5 }),
  stepCost: (u, v) => Math.max(Math.abs(u), Math.abs(v)),
  diagonals: (u, v) => Math.min(Math.abs(u), Math.abs(v)),
  length: ({ x, y }) => Math.max(Math.abs(x), Math.abs(y)),
  distance,
  overlaps: (a, b) => (a.span < 1 && b.span < 1 ? boxesOverlap(a, b) : distance(a, b) === 0),
  extent: ({ x, y }) => (Math.abs(x) + Math.abs(y)) / 2,
  snap: roundPoint,
  cornerAt: ({ x, y }) => ({ x, y }),
  cellOf: ({ x, y }) => ({ x, y }),
};
