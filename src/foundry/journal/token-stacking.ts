// Foundry draws tokens, and hands them clicks, by their `sort`. One that steps onto the fallen must come out on top.
import { isStanding } from "../../rules/model/fight.ts";
import { ensureLeader } from "../net/leader-election.ts";
import { combatantOf, type FightSnapshot } from "../snapshot/snapshot.ts";

type Token = TokenDocument.Implementation;

function boxOf(token: Token) {
  const { x, y, sort } = token._source;
  const { width, height } = token.getSize();
  return { _id: token.id, left: x, top: y, right: x + width, bottom: y + height, sort };
}

type Box = ReturnType<typeof boxOf>;

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Raises those of a fight's standing fighters who have moved above any other token that they now stand on. */
export async function restack(snapshot: FightSnapshot, moved: ReadonlySet<Token>): Promise<void> {
  const scene = snapshot.reading.battlefield?.scene;
  if (!scene) return;
  const standing = new Set(
    snapshot.fight.fighters.filter(isStanding).map(({ id }) => combatantOf(snapshot, id)?.token),
  );
  const underfoot = scene.tokens.filter((token) => !standing.has(token)).map(boxOf);
  const walkers = scene.tokens.filter((token) => standing.has(token) && moved.has(token)).map(boxOf);
  const updates = walkers.flatMap((box) => {
    const sort = Math.max(...underfoot.filter((other) => overlap(box, other)).map((other) => other.sort + 1));
    return sort > box.sort ? [{ _id: box._id, sort }] : [];
  });
  if (updates.length === 0) return;
  await ensureLeader();
  // The fight does not depend on it, and the tokens or their scene may have been deleted meanwhile.
  await scene.updateEmbeddedDocuments("Token", updates).catch(console.warn);
}
