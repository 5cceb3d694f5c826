// Finds a fighter's token and sheet without its combatant.
import type { SheetAddress, TokenAddress } from "./journal.ts";
import type { Origin } from "./pages.ts";

export const tokenAt = ({ scene, token }: TokenAddress) => game.scenes.get(scene)?.tokens.get(token);

export const sheetHolderAt = (at: SheetAddress): Actor.Implementation | null | undefined =>
  typeof at === "string" ? game.actors.get(at) : tokenAt(at)?.actor;

export const sheetAddress = ({ actor, token, isLinked }: Origin): SheetAddress => (token && !isLinked ? token : actor);

export type Row = Partial<Record<"_id" | "actorId" | "sceneId" | "tokenId", string | null>>;

/** What a combatant stands for, or one that is about to be made. */
export function originOf(row: Row): Origin {
  const token = row.sceneId && row.tokenId ? { scene: row.sceneId, token: row.tokenId } : null;
  const document = token && tokenAt(token);
  return { actor: document?.actorId ?? row.actorId ?? "", token, isLinked: document?.actorLink ?? true };
}
