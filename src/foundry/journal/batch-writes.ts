// Makes many writes with as few requests as this version of Foundry allows.
import { groupBy } from "remeda";
import { ensureLeader } from "../net/leader-election.ts";
import { batcher } from "../platform/version.ts";
import { vetoOf, writeEach } from "../platform/writes.ts";

/** Foundry resolves a write that another module has vetoed as if all were well, but with nothing. */
export async function mustWrite(name: string | null | undefined, write: () => Promise<unknown>): Promise<void> {
  await ensureLeader();
  if (!(await write())) throw vetoOf(name);
}

/** A write to an actor, or to its items or effects. */
export interface ActorWrite {
  readonly actor: Actor.Implementation;
  readonly action: "create" | "update" | "delete";
  readonly documentName: "Actor" | "Item" | "ActiveEffect";
  /** The new data, updates or ids that are still to be written. They are asked for just before each attempt. */
  entries(): readonly unknown[] | Promise<readonly unknown[]>;
}

const ENTRIES = { create: "data", update: "updates", delete: "ids" } as const;

async function writeAlone(write: ActorWrite): Promise<void> {
  const { actor, action, documentName } = write;
  const entries = await write.entries();
  if (entries.length === 0) return;
  await ensureLeader();
  if (documentName === "Actor") await actor.update(entries[0] as never);
  else if (action === "create") await actor.createEmbeddedDocuments(documentName, entries as never);
  else if (action === "update") await actor.updateEmbeddedDocuments(documentName, entries as never);
  else await actor.deleteEmbeddedDocuments(documentName, entries as never);
}

/** The first of one actor's writes that has anything to write, as an operation of a batch. */
async function firstOperationOf(own: readonly ActorWrite[]): Promise<object[]> {
  for (const write of own) {
    const { actor, action, documentName } = write;
    const entries = await write.entries();
    const parent = documentName === "Actor" ? actor.parent : actor;
    if (entries.length > 0) return [{ action, documentName, parent, [ENTRIES[action]]: entries }];
  }
  return [];
}

async function writeTogether(byActor: readonly (readonly ActorWrite[])[]): Promise<void> {
  const writeBatch = batcher();
  if (!writeBatch) return;
  const operations = (await Promise.all(byActor.map(firstOperationOf))).flat();
  if (operations.length < 2) return;
  await ensureLeader();
  await writeBatch(operations).catch(console.warn);
}

/**
 * An unlinked token's actor, items and effects are stored together, and no operation in a batch sees another's result.
 * So a batch takes one write for each actor, and the rest are made one after the other, with any that it did not store:
 * one veto cancels it all, and an error may cut it short. A vetoed write goes unreported.
 */
export async function writeActors(writes: readonly ActorWrite[]): Promise<void> {
  const byActor = Object.values(groupBy(writes, ({ actor }) => actor.uuid));
  await writeTogether(byActor);
  await writeEach(byActor, async (own) => {
    for (const write of own) await writeAlone(write);
  });
}
