// Writes a journal entry's changes to the documents, and tells which are still to be written.
import type { Position } from "../../geometry/types.ts";
import { grouped } from "../data/grouped.ts";
import { type Address, type Change, DEFEATED, isSame, POSITION, type Value } from "../data/journal.ts";
import { sheetHolderAt, tokenAt } from "../data/origins.ts";
import { stamping, stampsOn } from "../data/stamps.ts";
import { shortList } from "../data/words.ts";
import type { TokenMove } from "../version.ts";
import { rebased } from "./changes.ts";
import { isStoppedShort, moveTokens } from "./moving.ts";
import { storedPosition } from "./scene.ts";
import { ensureSeated } from "./seat.ts";
import { type ActorWrite, mustWrite, vetoOf, writeActors, writeEach } from "./writing.ts";

/** The little that the referee needs of a document of any type. */
interface Writable {
  readonly id: string | null;
  readonly name?: string | null;
  readonly _source: object;
}

const actorAt = (at: Address) => ("actor" in at ? sheetHolderAt(at.actor) : null);

function documentAt(combat: Combat.Implementation, at: Address): Writable | null | undefined {
  if (at.type === "Token") return tokenAt(at);
  if (at.type === "Combatant") return combat.combatants.get(at.combatant);
  return at.item === undefined ? actorAt(at) : actorAt(at)?.items.get(at.item);
}

/** A changed value as it now stands. Undefined if its document has been deleted. */
export function currentValue(combat: Combat.Implementation, { at, path }: Change): Value | undefined {
  const token = at.type === "Token" && path === POSITION && tokenAt(at);
  if (token) return storedPosition(token);
  const document = documentAt(combat, at);
  return document ? (foundry.utils.getProperty(document._source, path) as Value) : undefined;
}

const isOnSheet = ({ at }: Change): boolean => at.type === "Actor" || at.type === "Item";

/** Whether a change is still to be made. A token that someone has dragged meanwhile stays where they put it. */
export function isPending(combat: Combat.Implementation, entry: number, change: Change): boolean {
  const document = documentAt(combat, change.at);
  const current = currentValue(combat, change);
  if (!document) return false;
  // Foundry's tracker marks a defeat both on the combatant and as a status.
  if (change.path === DEFEATED && isMarked(combat, change) !== change.after) return true;
  if (isSame(current, change.after)) return false;
  return isOnSheet(change) ? !stampsOn(document).includes(`${combat.id}:${entry}`) : isSame(current, change.before);
}

const isMarked = (combat: Combat.Implementation, { fighter }: Change): boolean =>
  !!combat.combatants.get(fighter)?.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);

async function markDefeat(combat: Combat.Implementation, { fighter, after }: Change): Promise<void> {
  await ensureSeated();
  const status = { active: after === true, overlay: true };
  await combat.combatants.get(fighter)?.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, status);
}

/** The update that makes some changes to one actor or item. */
function updateFor(combat: Combat.Implementation, entry: number, changes: readonly [Change, ...Change[]]): object[] {
  const document = documentAt(combat, changes[0].at);
  if (!document) return [];
  const values: Record<string, unknown> = { _id: document.id, ...stamping(document, `${combat.id}:${entry}`) };
  for (const change of changes) values[change.path] = rebased(change, currentValue(combat, change) ?? change.before);
  return [values];
}

async function updateSheets(combat: Combat.Implementation, entry: number, changes: readonly Change[]): Promise<void> {
  const pending = (some: readonly Change[]) => some.filter((change) => isPending(combat, entry, change));
  const writes = (["Actor", "Item"] as const).flatMap((documentName) => {
    const ofType = changes.filter(({ at }) => at.type === documentName);
    return grouped(ofType, ({ at }) => actorAt(at)?.uuid ?? "").flatMap((own): ActorWrite[] => {
      const actor = actorAt(own[0].at);
      const entries = () =>
        grouped(pending(own), ({ at }) => JSON.stringify(at)).flatMap((one) => updateFor(combat, entry, one));
      return actor ? [{ actor, action: "update", documentName, entries }] : [];
    });
  });
  await writeActors(writes);
  const unwritten = new Set(pending(changes).map(({ at }) => documentAt(combat, at)?.name ?? ""));
  if (unwritten.size > 0) throw vetoOf(shortList([...unwritten], "FRAY.Problem.more"));
}

/** Sets the switches of some tokens of one scene, or of some combatants, in one write. */
async function updateSwitches(combat: Combat.Implementation, changes: readonly Change[]): Promise<void> {
  const left = () => changes.filter((change) => currentValue(combat, change) === change.before);
  const updates = new Map<string, object>();
  for (const { at, path, after, fighter } of left()) {
    const _id = at.type === "Token" ? at.token : fighter;
    updates.set(_id, { ...updates.get(_id), _id, [path]: after });
  }
  const [first] = left();
  if (!first) return;
  const { at } = first;
  await mustWrite(documentAt(combat, at)?.name, async () => {
    const data = [...updates.values()] as never;
    if (at.type === "Token") await game.scenes.get(at.scene)?.updateEmbeddedDocuments("Token", data);
    else await combat.updateEmbeddedDocuments("Combatant", data);
    return left().length === 0;
  });
}

function moveFor({ at, before, after, route }: Change): TokenMove[] {
  const token = at.type === "Token" && tokenAt(at);
  return token ? [{ token, from: before as Position, to: after as Position, route }] : [];
}

/** Thrown when kickers' tokens have been stopped in mid-leap, before anything else of their entry is written. */
export class StoppedShort extends Error {
  readonly fighters: readonly string[];

  constructor(fighters: readonly string[]) {
    super();
    this.fighters = fighters;
  }
}

/** Writes those of an entry's changes that are pending. */
export async function applyChanges(combat: Combat.Implementation, entry: number, all: readonly Change[]) {
  const changes = all.filter((change) => isPending(combat, entry, change));
  const changesTo = (wanted: string) => changes.filter(({ path }) => path === wanted);
  await ensureSeated();
  await moveTokens(changesTo(POSITION).flatMap(moveFor));
  const stopped = all.filter((change) => change.mustArrive && moveFor(change).some(isStoppedShort));
  if (stopped.length > 0) throw new StoppedShort(stopped.map(({ fighter }) => fighter));

  await writeEach(changesTo(DEFEATED), (change) => markDefeat(combat, change));
  const switches = changes.filter((change) => !isOnSheet(change) && change.path !== POSITION);
  const byParent = grouped(switches, ({ at }) => (at.type === "Token" ? at.scene : ""));
  await writeEach(byParent, (group) => updateSwitches(combat, group));
  await updateSheets(combat, entry, changes.filter(isOnSheet));
}
