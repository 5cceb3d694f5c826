// What a fighter does when the nearest enemy, as the crow flies, may be the wrong one to go for.
import { distanceBetween } from "../../geometry/grid/tiling.ts";
import { isShortWalkTo } from "../../geometry/pathfinding/walk.ts";
import type { Point } from "../../geometry/types.ts";
import type { Fight, Fighter } from "../../rules/model/fight.ts";
import { isDefensive, isHandToHand, type Item } from "../../rules/model/item.ts";
import type { Action, Move } from "../../rules/model/moves.ts";
import { distance, hasSight, nearestEnemy } from "../../rules/model/range.ts";
import { standingEnemies } from "../../rules/model/roster.ts";
import { bodyAfter, pathToward, walkOf } from "../../rules/position/movement.ts";
import { itemCause, targetCause } from "../../rules/round/refusals.ts";
import { type Arms, armsOf } from "./best-items.ts";
import { mayAnyMake, type Outlook, type Unit, use } from "./unit.ts";

/** The longest way, in spaces, that a hunter will follow to its end before choosing. */
const FARTHEST = 150;

/** How many of the nearest enemies a hunter finds its way to. */
const MOST_TRIED = 12;

/** All that decides where a fighter can go. */
const GAIT = ["team", "size", "span", "speed", "flies", "elevation"] as const;

/** Whether a unit cannot make the attack that it has in mind, and should stop trusting an advance to put that right. */
export function mustHunt(unit: Unit, attack: Move, { isStalled }: Outlook): boolean {
  if (isStalled) return !mayAnyMake(unit, attack);
  const { fight, members, isHorde } = unit;
  const fighter = members[0];
  if (!fighter?.state.stuck || isHorde || fighter.state.holding !== null) return false;
  // A wall keeps it from getting any closer to the nearest enemy.
  const nearest = nearestEnemy(fight, fighter);
  if (!nearest || hasSight(fight, fighter, nearest)) return false;
  return !mayAnyMake(unit, attack) && pathToward(fight, fighter, nearest).length === 0;
}

/** How far a fighter must walk to be able to use an item on an enemy. Infinity when no way leads there. */
function walkTo(fight: Fight, fighter: Fighter, item: Item, enemy: Fighter): number {
  const { ground } = fight;
  if (!ground) return 0;
  const path = pathToward(fight, fighter, enemy, fighter.speed > 0 ? FARTHEST : 0);
  let length = 0;
  let from: Point = fighter;
  for (const to of path) {
    length += distanceBetween(from, to);
    from = to;
  }
  const end = bodyAfter(fighter, path);
  const arrives = isHandToHand(item)
    ? ground.touches(end, enemy)
    : ground.range(end, enemy) <= item.range && ground.hasSight(end, enemy);
  return arrives || length >= FARTHEST - 2 ? length : Infinity;
}

/** Hunters who get about alike and stand on the same ground, so that an enemy whom one cannot come to, none can. */
interface Pack {
  last: Fighter;
  readonly outOfReach: Set<Fighter>;
}

function joinPack(fight: Fight, packs: Pack[], hunter: Fighter): Pack {
  let pack = packs.findLast(({ last }) => {
    const walk = GAIT.every((trait) => last[trait] === hunter[trait]) && walkOf(fight, last);
    return walk && isShortWalkTo(walk, hunter);
  });
  if (!pack) packs.push((pack = { last: hunter, outOfReach: new Set() }));
  pack.last = hunter;
  return pack;
}

/** The enemy that is the shortest walk away, from among these, nearest first. */
function quarryAmong(
  fight: Fight,
  fighter: Fighter,
  item: Item,
  enemies: readonly Fighter[],
  { outOfReach }: Pack,
): Fighter | undefined {
  let quarry: Fighter | undefined;
  let shortest = Infinity;
  for (const enemy of enemies.slice(0, MOST_TRIED)) {
    const range = distance(fight, fighter, enemy);
    if (range - 1 >= shortest) break;
    // A shot depends on where each one's own walk ends, and one who is there already needs no way.
    const isShared = isHandToHand(item) && range > 1;
    if (isShared && outOfReach.has(enemy)) continue;
    const length = walkTo(fight, fighter, item, enemy);
    if (isShared && length === Infinity) outOfReach.add(enemy);
    if (length < shortest) [quarry, shortest] = [enemy, length];
  }
  return quarry;
}

/** The enemies that a fighter may go for, nearest first. It seeks out the hidden only when no others are left. */
function preyOf(fight: Fight, fighter: Fighter): Fighter[] {
  const enemies = standingEnemies(fight, fighter);
  const seen = enemies.filter(({ hidden }) => !hidden);
  return (seen.length > 0 ? seen : enemies)
    .map((enemy) => ({ enemy, range: distance(fight, fighter, enemy) }))
    .sort((a, b) => a.range - b.range)
    .map(({ enemy }) => enemy);
}

/** Any attack that one of a unit's members can make, or else the shortest walk to one. None if nobody can be reached. */
export function hunt(unit: Unit, arms: readonly Arms[]): Action[] {
  const { fight, members } = unit;
  const packs: Pack[] = [];
  for (const [at, member] of members.entries()) {
    const { melee, ranged, kick } = arms[at] ?? {};
    const items = member.items.filter((item) => !isDefensive(item) && !itemCause(fight, member, item));
    const prey = preyOf(fight, member);
    for (const item of [melee, ranged, ...items]) {
      const target = item && prey.find((enemy) => !targetCause(fight, member, item, enemy));
      if (target) return repeated(unit, item, target);
    }
    const pack = joinPack(fight, packs, member);
    for (const item of [melee, ranged, kick]) {
      const quarry = item && quarryAmong(fight, member, item, prey, pack);
      if (!quarry) continue;
      if (targetCause(fight, member, item, quarry) !== "tooClose") return repeated(unit, item, quarry);
      // Two kickers who both backed off for a run-up would never be the right distance apart.
      const staysPut = quarry.rank < member.rank && armsOf(fight, quarry).best?.kind === "kick";
      return [{ move: use(unit, item, [quarry.id]), second: { kind: staysPut ? "hold" : "retreat" } }];
    }
  }
  return [];
}

function repeated(unit: Unit, item: Item, quarry: Fighter): Action[] {
  const move = use(unit, item, [quarry.id]);
  const action: Action = { move, second: { kind: "advance", target: quarry.id } };
  return Array.from({ length: unit.active }, (_, slot) => (slot === 0 ? action : { move, second: use(unit, item) }));
}
