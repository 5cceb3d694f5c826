import type { Body } from "./types.ts";

/** Whether two bodies are in one pile: they take up exactly the same room, so the map cannot tell them apart. */
export const arePiled = (a: Body, b: Body | undefined): boolean =>
  a.x === b?.x && a.y === b.y && a.elevation === b.elevation && a.span === b.span;

/**
 * Bodies kept in order along the axis on which they are most spread out, so that those near a point lie together. So do
 * those in a pile, lowest rank first, which lets a search pass over them all at once.
 */
export class Sweep<T extends Body & { readonly rank: number }> {
  readonly #bodies: T[];
  /** Where each body is along that axis, and across it. A search reads these and leaves the bodies alone. */
  readonly #marks: number[];
  readonly #sides: number[];
  readonly #isAcross: boolean;
  #widest = 1;

  /** Takes charge of the list, and keeps it in order. */
  constructor(bodies: T[]) {
    this.#isAcross = spreadOf(bodies.map(({ x }) => x)) > spreadOf(bodies.map(({ y }) => y));
    this.#bodies = bodies.sort((a, b) => this.#compare(a, b));
    this.#marks = bodies.map((body) => this.#markOf(body));
    this.#sides = bodies.map((body) => this.#sideOf(body));
    for (const { span } of bodies) this.#widest = Math.max(this.#widest, span);
  }

  /** The index of the first body that is level with this one or after it. */
  beside(body: Body): number {
    return this.#indexAt(this.#markOf(body));
  }

  /** The index of the first body that may be within a ground distance of this one. */
  first(body: Body, distance: number): number {
    return this.#indexAt(this.#markOf(body) - distance - this.#widest - 1);
  }

  /** From an index on, the next body that may be within a ground distance of this one. With none, the list's length. */
  next(body: Body, distance: number, from: number): number {
    const marks = this.#marks;
    const sides = this.#sides;
    const last = this.#markOf(body) + distance + body.span + 1;
    const middle = this.#sideOf(body) + (body.span - this.#widest) / 2;
    const half = distance + (body.span + this.#widest) / 2 + 1;
    for (let at = from; at < marks.length && marks[at]! < last; at++)
      if (Math.abs(sides[at]! - middle) < half) return at;
    return marks.length;
  }

  /** A lower bound on the ground distance from a body to the one at an index, and to all beyond that one. */
  gap(body: Body, index: number): number {
    const lead = this.#marks[index]! - this.#markOf(body);
    return (lead < 0 ? -lead - this.#widest : lead - body.span) - 1;
  }

  /** The index of the last body, going forward or back, of the pile that holds the one at an index. */
  endOfPile(index: number, way: 1 | -1): number {
    const body = this.#bodies[index]!;
    let end = index;
    // Strides double for as long as they land in the pile, and then halve.
    let stride = 1;
    for (; this.#isPiledWith(body, end + way * stride); stride *= 2) end += way * stride;
    while ((stride >>= 1) > 0) if (this.#isPiledWith(body, end + way * stride)) end += way * stride;
    return end;
  }

  /** Puts the body at an index back in order, after it has moved or been added at the end. */
  reorder(index: number): void {
    const bodies = this.#bodies;
    const marks = this.#marks;
    const sides = this.#sides;
    const body = bodies[index]!;
    const mark = this.#markOf(body);
    const side = this.#sideOf(body);
    const lead = (at: number): number => mark - marks[at]! || side - sides[at]! || this.#compare(body, bodies[at]!);
    const way = index > 0 && lead(index - 1) < 0 ? -1 : 1;
    let at = index;
    for (; at + way >= 0 && at + way < bodies.length && lead(at + way) * way > 0; at += way) {
      bodies[at] = bodies[at + way]!;
      marks[at] = marks[at + way]!;
      sides[at] = sides[at + way]!;
    }
    bodies[at] = body;
    marks[at] = mark;
    sides[at] = side;
    this.#widest = Math.max(this.#widest, body.span);
  }

  /** Call when the body at an index has been taken out. */
  forget(index: number): void {
    this.#marks.splice(index, 1);
    this.#sides.splice(index, 1);
  }

  #isPiledWith(body: Body, index: number): boolean {
    return index >= 0 && index < this.#bodies.length && arePiled(body, this.#bodies[index]);
  }

  #compare(a: T, b: T): number {
    const onGround = this.#markOf(a) - this.#markOf(b) || this.#sideOf(a) - this.#sideOf(b);
    return onGround || a.elevation - b.elevation || a.span - b.span || a.rank - b.rank;
  }

  #markOf(body: Body): number {
    return this.#isAcross ? body.x : body.y;
  }

  #sideOf(body: Body): number {
    return this.#isAcross ? body.y : body.x;
  }

  #indexAt(mark: number): number {
    const marks = this.#marks;
    let low = 0;
    for (let high = marks.length; low < high;) {
      const middle = (low + high) >> 1;
      if (marks[middle]! < mark) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** The width of the middle half, which a few stragglers do not change. */
function spreadOf(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[(3 * sorted.length) >> 2]! - sorted[sorted.length >> 2]!;
}
