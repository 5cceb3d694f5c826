import { landmarkToward } from "./country.ts";
import type { Member } from "./crowd.ts";
import { follow, followLegs } from "./follow.ts";
import { gridless } from "./gridless.ts";
import { recall } from "./recall.ts";
import { cellsOn, placeOn, Search, type Trail } from "./search.ts";
import { skirt } from "./skirt.ts";
import { isBeside, leavingRoomForTwo, type Spot, spotAt, spotsBeside } from "./spots.ts";
import { distanceBetween, EPSILON } from "./tiling.ts";
import type { Body, Point, Position } from "./types.ts";
import { type Walk, Walker } from "./walker.ts";
import { directWay, findWay, shortWay } from "./way.ts";

// Each move returns the steps after the start, none if the mover stays, and changes nothing.

export type { Walk };

/** Without a grid, positions are rounded, so a full move away can gain this much less than the mover's speed. */
const ROUNDING = 0.15;

/** To a space beside the target, an unshared one if possible, or as far along the way there as speed allows. */
export function approach<T extends Member>(walk: Walk<T>, target: Body): readonly Position[] {
  return walk.speed === 0 || walk.ground.touches(walk.mover, target) ? [] : recall(walk, target, findApproach);
}

function findApproach<T extends Member>(walk: Walk<T>, target: Body): Position[] {
  const { ground, mover } = walk;
  const walker = new Walker(walk, target.elevation);
  if (isBeside(walker, mover, target) && walker.roomAt(mover) === "free") return walker.steps([]);
  const landmark = landmarkToward(walker, target);
  const stretch = landmark && stretchToward(walker, landmark);
  if (stretch) return stretch;

  // Beside a wall, one big attacker in the middle would take the room of two.
  const isCramped = mover.span > Math.max(target.span, 1) && ground.openSides(target).count < 4;
  const corners = !isCramped && walker.tiling === gridless && skirt(walker, target);
  if (corners) return followLegs(walker, corners, true);

  const spots: Spot[] = [];
  let triesDirect = !isCramped && walker.tiling !== gridless;
  for (const spot of spotsBeside(walker, target)) {
    if (triesDirect && !spot.isSecondBest) {
      const direct = directWay(walker, spot);
      if (direct) return follow(walker, direct);
      triesDirect = false;
    }
    spots.push(spot);
  }
  const considerate = isCramped ? leavingRoomForTwo(walker, spots) : [];
  const way = considerate.length > 0 ? findWay(walker, considerate) : null;
  if (way?.spot) return follow(walker, way);

  const open = spots.filter((spot) => spot.room !== "taken");
  if (open.length > 0) return follow(walker, findWay(walker, open));
  return headFor(walker, spots.length > 0 ? spots : [spotAt(walker, target)]);
}

/** One move toward a landmark. Null if no way to it is nearly straight. */
function stretchToward(walker: Walker, landmark: Body): Position[] | null {
  const { start, tiling } = walker;
  if (tiling === gridless) {
    const corners = skirt(walker, landmark);
    return corners && followLegs(walker, corners, true);
  }
  const spot = spotAt(walker, landmark);
  const { place } = spot;
  if (!place.fits) return null;
  const direct = directWay(walker, spot);
  if (direct) return follow(walker, direct);
  const trail = shortWay(walker, [place], walker.limitFor(tiling.pace(place.u - start.u, place.v - start.v)));
  return trail ? follow(walker, { cells: cellsOn(trail), spot }) : null;
}

/** Toward a chosen top-left corner, at the same height. */
export function travel<T extends Member>(walk: Walk<T>, to: Point): Position[] {
  const walker = new Walker(walk);
  return headFor(walker, [{ ...spotAt(walker, to), isSecondBest: false }]);
}

/** Whether a mover could get to a corner, whoever stands there, without once turning aside. */
export function leadsStraightTo<T extends Member>(walk: Walk<T>, corner: Point): boolean {
  const walker = new Walker(walk);
  const spot = spotAt(walker, corner);
  return walker.start.fits && spot.place.fits && distanceBetween(spot, corner) < EPSILON && !!directWay(walker, spot);
}

/** To the free space within reach that is farthest from the nearest threat. */
export function flee<T extends Member>(walk: Walk<T>, threats: readonly Body[]): Position[] {
  const { ground, mover, speed } = walk;
  const walker = new Walker(walk);
  const rangeAt = (corner: Point, from: readonly Body[]): number =>
    from.reduce((range, threat) => Math.min(range, ground.range(walker.at(corner, mover.elevation), threat)), Infinity);
  const least = rangeAt(mover, threats);
  // Nobody farther off than this can become the nearest.
  const near = threats.filter((threat) => ground.range(mover, threat) <= least + 2 * speed + 2);
  const nearest = near.find((threat) => ground.range(mover, threat) === least);
  if (!nearest) return [];

  const bolt = boltFrom(walker, nearest);
  if (bolt.length > 0 && rangeAt(bolt.at(-1)!, near) >= least + speed - ROUNDING) return bolt;

  let best: { trail: Trail; berth: Point } | undefined;
  let bestRange = least;
  const search = new Search(walker, { limit: speed });
  for (let trail = search.next(); trail; trail = search.next()) {
    const place = placeOn(walker, trail);
    const range = rangeAt(place, near);
    const berth = range > bestRange && trail.previous && walker.freeBerth(place);
    if (!berth) continue;
    best = { trail, berth };
    bestRange = range;
  }
  return best ? stopAt(walker, best.trail, best.berth) : [];
}

/** To the nearest free space within reach that touches nobody. */
export function standApart<T extends Member>(walk: Walk<T>): Position[] {
  const { ground, crowd, mover, speed } = walk;
  const isApart = (body: Body): boolean =>
    !crowd.some(
      body,
      1,
      (other) => other !== mover,
      (other) => ground.touches(body, other),
    );
  if (isApart(mover)) return [];

  const walker = new Walker(walk);
  const search = new Search(walker, { limit: speed });
  for (let trail = search.next(); trail; trail = search.next()) {
    const berth = trail.previous && walker.freeBerth(placeOn(walker, trail));
    if (berth && isApart(walker.at(berth))) return stopAt(walker, trail, berth);
  }
  return [];
}

/** A full move directly away from a threat, if nothing is in the way. */
function boltFrom(walker: Walker, threat: Body): Position[] {
  const { ground, mover, speed } = walker;
  const from = ground.centre(threat);
  const here = ground.centre(mover);
  const away = { x: here.x - from.x, y: here.y - from.y };
  const scale = speed / walker.tiling.length(away);
  if (!Number.isFinite(scale)) return [];
  const spot = spotAt(walker, { x: mover.x + away.x * scale, y: mover.y + away.y * scale });
  const way = spot.room === "free" && spot.place.fits && directWay(walker, spot);
  return way ? follow(walker, way) : [];
}

/** Toward spots that may all be taken. The first is the nearest. */
function headFor(walker: Walker, spots: readonly Spot[]): Position[] {
  const nearest = spots[0]!;
  return follow(walker, (nearest.place.fits && directWay(walker, nearest)) || findWay(walker, spots));
}

function stopAt(walker: Walker, trail: Trail, { x, y }: Point): Position[] {
  const spot: Spot = { x, y, place: placeOn(walker, trail), room: "free", isSecondBest: false };
  return follow(walker, { cells: cellsOn(trail), spot });
}
