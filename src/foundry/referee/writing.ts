// Makes many writes with as few requests as this version of Foundry allows.
import { grouped } from "../data/grouped.ts";
import { t } from "../data/words.ts";
import { batcher } from "../version.ts";
import { pacer } from "./pace.ts";
import { ensureSeated } from "./seat.ts";

export const vetoOf = (name: string | null | undefined): Error =>
  new Error(t("FRAY.Table.vetoed", { name: name ?? "" }));

/** Foundry resolves a write that another module has vetoed as if all were well, but with nothing. */
export async function mustWrite(name: string | null | undefined, write: () => Promise<unknown>): Promise<void> {
  await ensureSeated();
  if (!(await write())) throw vetoOf(name);
}

/** Starts a write for each item and waits for all, so that none is still on its way when the first failure is thrown. */
export async function writeEach<Item>(items: Iterable<Item>, write: (item: Item) => Promise<void>): Promise<void> {
  const makeWay = pacer();
  const failures: unknown[] = [];
  const writes: Promise<unknown>[] = [];
  for (const item of items) {
    writes.push(write(item).catch((error: unknown) => failures.push(error)));
    await makeWay();
  }
  await Promise.all(writes);
  if (failures.length > 0) throw failures[0];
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
  await ensureSeated();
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
  await ensureSeated();
  await writeBatch(operations).catch(console.warn);
}

/**
 * An unlinked token's actor, items and effects are stored together, and no operation in a batch sees another's result.
 * So a batch takes one write for each actor, and the rest are made one after the other, with any that it did not store:
 * one veto cancels it all, and an error may cut it short. A vetoed write goes unreported.
 */
export async function writeActors(writes: readonly ActorWrite[]): Promise<void> {
  const byActor = grouped(writes, ({ actor }) => actor.uuid);
  await writeTogether(byActor);
  await writeEach(byActor, async (own) => {
    for (const write of own) await writeAlone(write);
  });
}
