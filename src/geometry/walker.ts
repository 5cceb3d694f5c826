import type { Crowd, Member } from "./crowd.ts";
import type { Floor, Place } from "./floor.ts";
import { type Ground, isLevel } from "./ground.ts";
import { arePiled } from "./sweep.ts";
import { mayBeWithin, remoteness, type Tiling } from "./tiling.ts";
import type { Body, Point, Position } from "./types.ts";

/** One fighter's move, and whom it must reckon with. */
export interface Walk<T extends Member> {
  ground: Ground;
  crowd: Crowd<T>;
  mover: T;
  speed: number;
  flies: boolean;
  /** Whether many others will move straight after it, so that a search is worth sharing. */
  isInHorde?: boolean;
  /** Whether the mover would sooner walk up to those who bar its way than go far out of it. */
  isImpatient?: boolean;
  /** Whether the mover cannot pass through this one. */
  blocks(other: T): boolean;
  /** Whether the mover may end in this one's space. */
  mayShare(other: T): boolean;
}

export type Room = "free" | "shared" | "taken";

/** Up to this many who bar the way, looking at each is quicker than asking the crowd. */
const FEW_BLOCKERS = 12;

/** A walk under way: asks what the mover would meet if it stood somewhere else. */
export class Walker<T extends Member = Member> {
  readonly ground: Ground;
  readonly tiling: Tiling;
  readonly floor: Floor;
  readonly mover: T;
  readonly speed: number;
  readonly isInHorde: boolean;
  readonly isImpatient: boolean;
  readonly start: Place;
  /** The height at which the move ends. */
  readonly elevation: number;
  readonly #walk: Walk<T>;
  readonly #probe: Body;
  /** Everyone who could bar the way within `#watched` spaces of the start. */
  #blockers: readonly T[] = [];
  #watched = -1;
  /** Nobody bars the way this near to the start. */
  #clear = -1;
  /** An impatient mover pays no heed to those who are well beyond its move. */
  readonly #heeded: number;

  /** A flier heads for `height` as it goes. */
  constructor(walk: Walk<T>, height = walk.mover.elevation) {
    const { ground, mover, speed } = walk;
    this.#walk = walk;
    this.ground = ground;
    this.tiling = ground.tiling;
    this.floor = ground.floor(mover.span);
    this.mover = mover;
    this.speed = speed;
    this.isInHorde = walk.isInHorde ?? false;
    this.isImpatient = walk.isImpatient ?? false;
    this.#heeded = this.isImpatient ? speed + 2 : Infinity;
    this.start = this.floor.enter(mover);
    this.elevation = walk.flies ? toward(mover.elevation, height, speed) : mover.elevation;
    this.#probe = { x: mover.x, y: mover.y, elevation: mover.elevation, span: mover.span };
  }

  /** The longest way that is as good as one of this length: it ends in this move, or loses at most half a move. */
  limitFor(length: number): number {
    return Math.max(this.speed, length + this.speed / 2);
  }

  /** The mover as it would be at a corner. The same object is reused by the next call. */
  at({ x, y }: Point, elevation = this.elevation): Body {
    const probe = this.#probe;
    probe.x = x;
    probe.y = y;
    probe.elevation = elevation;
    return probe;
  }

  /** Whether someone bars a corner that is reached at this cost. Nobody bars the way out of their own space. */
  isBarred(corner: Point, cost: number): boolean {
    const gone = this.#goneTo(corner);
    return gone > this.#clear && gone <= this.#heeded && this.#meetsBlocker(corner, cost);
  }

  #meetsBlocker(corner: Point, cost: number): boolean {
    if (this.#goneTo(corner) > this.#watched) this.watch(2 * this.#goneTo(corner));
    const probe = this.at(corner, this.#heightAfter(cost));
    if (this.#blockers.length > FEW_BLOCKERS) {
      return this.#walk.crowd.some(
        probe,
        0,
        (other) => this.#isBlocker(other),
        (other) => this.#overlaps(probe, other),
      );
    }
    for (const other of this.#blockers) if (mayBeWithin(probe, other, 0) && this.#collides(probe, other)) return true;
    return false;
  }

  /** Without a grid, the nearest of those who bar a straight line that begins at this cost. */
  blockerOn(from: Point, to: Point, cost: number): T | undefined {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    const probe = this.#probe;
    let first: T | undefined;
    for (const other of this.watch(Math.max(this.#goneTo(from), this.#goneTo(to)))) {
      const shift = (other.span - probe.span) / 2;
      const ahead = ((other.x + shift - from.x) * dx + (other.y + shift - from.y) * dy) / length;
      const share = Math.max(0, Math.min(1, ahead / length));
      probe.x = from.x + dx * share;
      probe.y = from.y + dy * share;
      probe.elevation = this.#heightAfter(cost + share * length);
      if (!mayBeWithin(probe, other, -1) || !this.#collides(probe, other)) continue;
      if (!first || (remoteness(from, other) - remoteness(from, first) || other.rank - first.rank) < 0) first = other;
    }
    return first;
  }

  /** Everyone who could bar the way within this many spaces of the start, and perhaps some farther off. One stands for its pile. */
  watch(wanted: number): readonly T[] {
    const spaces = Math.min(wanted, this.#heeded);
    if (spaces <= this.#watched) return this.#blockers;
    const { mover } = this;
    const blockers: T[] = [];
    let clear = spaces;
    this.#walk.crowd.some(mover, spaces, (other) => {
      if (arePiled(other, blockers.at(-1)) || !this.#isBlocker(other)) return false;
      blockers.push(other);
      clear = Math.min(clear, this.#goneTo(other) - Math.max(mover.span, other.span) - 1);
      return false;
    });
    this.#watched = spaces;
    this.#clear = clear;
    return (this.#blockers = blockers);
  }

  /** What the mover would find if it stopped at a corner. */
  roomAt(corner: Point): Room {
    const probe = this.at(corner);
    let room: Room = "free";
    const isTaken = this.#walk.crowd.some(
      probe,
      0,
      (other) => {
        if (other === this.mover) return false;
        room = "shared";
        return !this.#walk.mayShare(other);
      },
      (other) => this.#overlaps(probe, other),
    );
    return isTaken ? "taken" : room;
  }

  /** A corner in a place where the mover can stop and have the ground to itself. */
  freeBerth(place: Place): Point | undefined {
    for (const berth of this.floor.berths(place)) if (this.roomAt(berth) === "free") return berth;
    return undefined;
  }

  /** Turns the corners passed into steps, the last of them at the final height. */
  steps(corners: readonly Point[]): Position[] {
    const { mover, elevation } = this;
    const last = corners.at(-1) ?? mover;
    if (last.x === mover.x && last.y === mover.y) {
      return elevation !== mover.elevation && this.roomAt(mover) !== "taken"
        ? [{ x: last.x, y: last.y, elevation }]
        : [];
    }
    return corners.map(({ x, y }, index) => ({
      x,
      y,
      elevation: index === corners.length - 1 ? elevation : this.#heightAfter(index + 1),
    }));
  }

  #goneTo({ x, y }: Point): number {
    return Math.max(Math.abs(x - this.mover.x), Math.abs(y - this.mover.y));
  }

  #heightAfter(cost: number): number {
    return toward(this.mover.elevation, this.elevation, cost);
  }

  #isBlocker(other: T): boolean {
    const { mover } = this;
    return (
      other !== mover && this.#walk.blocks(other) && !(mayBeWithin(mover, other, 0) && this.#collides(mover, other))
    );
  }

  #collides(body: Body, other: T): boolean {
    return other !== this.mover && this.#overlaps(body, other);
  }

  #overlaps(body: Body, other: Body): boolean {
    return isLevel(body, other) && this.tiling.overlaps(body, other);
  }
}

const toward = (from: number, to: number, most: number): number =>
  Math.abs(to - from) <= most ? to : from + Math.sign(to - from) * most;
