import type { Ground } from "./ground.ts";
import { grown } from "./lists.ts";
import { Sweep } from "./sweep.ts";
import { mayBeWithin } from "./tiling.ts";
import type { Body } from "./types.ts";

/** Up to this many members, looking at each is quicker than an index. */
const FEW = 16;

type Test<T> = (other: T) => boolean;

export interface Member extends Body {
  /** Of those who are equally near, the one of lowest rank is the nearest. */
  readonly rank: number;
  readonly hidden: boolean;
}

/** The bodies on a map, indexed by where they stand. */
export class Crowd<T extends Member> {
  /** The most members that it has ever had. */
  peak = 0;
  readonly #ground: Ground;
  readonly #members: T[] = [];
  #sweep: Sweep<T> | null = null;

  constructor(ground: Ground) {
    this.#ground = ground;
  }

  /** In no set order. */
  get members(): readonly T[] {
    return this.#members;
  }

  get size(): number {
    return this.#members.length;
  }

  /** Does nothing to a member. */
  add(body: T): void {
    if (this.#members.includes(body)) return;
    this.peak = Math.max(this.peak, this.#members.push(body));
    this.#sweep?.reorder(this.size - 1);
  }

  /** Does nothing to a stranger. */
  remove(body: T): void {
    const index = this.#members.indexOf(body);
    if (index < 0) return;
    this.#members.splice(index, 1);
    this.#sweep?.forget(index);
  }

  /** Call after a member's x, y, elevation or span has changed. */
  moved(body: T): void {
    const index = this.#sweep ? this.#members.indexOf(body) : -1;
    if (index >= 0) this.#sweep?.reorder(index);
  }

  /**
   * Puts to a test each other member who may be within this ground distance of a body, until one passes. `isPlaced`
   * narrows them down by where they stand and nothing else, so it is asked once for a whole pile.
   */
  some(body: Body, distance: number, test: Test<T>, isPlaced?: Test<Body>): boolean {
    const sweep = this.#index();
    const members = this.#members;
    for (let at = sweep ? sweep.first(body, distance) : 0; at < members.length;) {
      if (sweep && (at = sweep.next(body, distance, at)) === members.length) break;
      const first = members[at]!;
      const past = 1 + (sweep ? sweep.endOfPile(at, 1) : at);
      if (mayBeWithin(body, first, distance) && (!isPlaced || isPlaced(first))) {
        for (; at < past; at++) if (members[at] !== body && test(members[at]!)) return true;
      }
      at = past;
    }
    return false;
  }

  /** Every other member at this range or less, in no set order. */
  within(body: Body, range: number): T[] {
    const found: T[] = [];
    this.some(body, range, (other) => {
      if (this.#ground.range(body, other) <= range) found.push(other);
      return false;
    });
    return found;
  }

  /** Every other member who is adjacent to a body and is accepted, in no set order. */
  touching(body: Body, accept: Test<T>): T[] {
    const sweep = this.#index();
    const members = this.#members;
    let found: T[] = [];
    for (let at = sweep ? sweep.first(body, 1) : 0; at < members.length; at++) {
      if (sweep && (at = sweep.next(body, 1, at)) === members.length) break;
      const last = sweep ? sweep.endOfPile(at, 1) : at;
      let touches = mayBeWithin(body, members[at]!, 1) ? undefined : false;
      for (; at <= last && touches !== false; at++) {
        const other = members[at]!;
        if (other !== body && accept(other) && (touches ??= this.#ground.touches(body, other)))
          found = grown(found, other);
      }
      at = last;
    }
    return found;
  }

  /** The nearest other member within `limit` that is seen and accepted. Nobody beyond the limit is asked. */
  nearest(body: Body, limit: number, accept?: Test<T>): T | null {
    const sweep = this.#index();
    const members = this.#members;
    let best: T | null = null;
    let least = limit;
    let after = sweep ? sweep.beside(body) : 0;
    for (let before = after - 1; before >= 0 || after < members.length;) {
      const goesBack = before >= 0 && (after === members.length || sweep!.gap(body, before) < sweep!.gap(body, after));
      const near = goesBack ? before : after;
      if (sweep && sweep.gap(body, near) > least) break;
      const far = sweep ? sweep.endOfPile(near, goesBack ? -1 : 1) : near;
      if (goesBack) before = far - 1;
      else after = far + 1;
      if (!mayBeWithin(body, members[near]!, least)) continue;
      const range = this.#ground.range(body, members[near]!);
      for (let at = Math.min(near, far); range <= least && at <= Math.max(near, far); at++) {
        const other = members[at]!;
        if (best && range === least && other.rank > best.rank) break;
        if (other === body || other.hidden || (accept && !accept(other))) continue;
        best = other;
        least = range;
      }
    }
    return best;
  }

  #index(): Sweep<T> | null {
    return this.#sweep ?? (this.#members.length > FEW ? (this.#sweep = new Sweep(this.#members)) : null);
  }
}
