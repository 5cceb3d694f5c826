// The icons on tokens. They only mirror hit points and wards, so they can be put right at any time.
import {
  isAmiss,
  MARKS,
  statusOf,
  type TokenMark,
  type Wards,
  wardsInFights,
  wronglyMarked,
} from "../snapshot/pending-changes.ts";
import { type ActorWrite, writeActors } from "./batch-writes.ts";

export function registerMarks(): void {
  for (const mark of MARKS) {
    const img = `systems/fray/art/status/${mark}.svg`;
    CONFIG.statusEffects.push({ id: statusOf(mark), name: `FRAY.Mark.${mark}`, img, hud: false });
  }
}

async function effectFor(mark: TokenMark): Promise<object> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(statusOf(mark));
  if (mark === "down") effect.updateSource({ "flags.core.overlay": true } as never);
  return effect.toObject();
}

function writesTo(actor: Actor.Implementation, inFights: Wards): ActorWrite[] {
  const amiss = (isBorne: boolean) =>
    MARKS.filter((mark) => actor.statuses.has(statusOf(mark)) === isBorne && isAmiss(actor, mark, inFights));
  const effectsOf = (mark: TokenMark) =>
    actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(statusOf(mark)));
  const toEffects = { actor, documentName: "ActiveEffect" } as const;
  return [
    {
      ...toEffects,
      action: "delete",
      entries: () =>
        amiss(true)
          .flatMap(effectsOf)
          .map(({ id }) => id),
    },
    { ...toEffects, action: "create", entries: () => Promise.all(amiss(false).map(effectFor)) },
  ];
}

export async function updateMarks(actors: Iterable<Actor.Implementation | null>): Promise<void> {
  const inFights = wardsInFights();
  await writeActors(wronglyMarked(actors, inFights).flatMap((actor) => writesTo(actor, inFights)));
}
