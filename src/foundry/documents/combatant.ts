import { fightData } from "../data/fight.ts";
import { originOf, type Row, tokenAt } from "../data/origins.ts";
import { isSame } from "../data/journal.ts";
import { glanceAt, type Origin, readPage } from "../data/pages.ts";
import { openEdits } from "../referee/slips.ts";

/** Whether a fighter's token has been deleted while it stood, and nobody has played on since. */
function isJustDeleted(combat: Combat.Implementation, id: string, { token }: Origin): boolean {
  const key = `fighter_${id}` as const;
  const { left, down } = glanceAt(fightData(combat).storedPages, id)?.state ?? {};
  const isRecent = () => openEdits(combat).some(([, { pages }]) => key in pages && !readPage(pages, key)?.state.left);
  return !!token && !tokenAt(token) && !down && (!left || isRecent());
}

/**
 * Leaves out a second row for one token, and gives a fighter who is put back its old id: the same token, the same
 * linked actor, or a new token in place of one just deleted.
 */
function asFighters(combat: Combat.Implementation, rows: readonly Row[]): Row[] {
  const origins = Object.entries(readPage(fightData(combat).storedPages, "origins") ?? {});
  const removed = new Map(origins.filter(([id]) => !combat.combatants.has(id)));
  const claim = (matches: (old: Origin, id: string) => boolean) => {
    const [id] = [...removed].find(([id, old]) => matches(old, id)) ?? [];
    return id && removed.delete(id) ? id : undefined;
  };
  const tokenOf = (row: Row) => JSON.stringify(originOf(row).token);
  const listed = new Set(combat.combatants.map(tokenOf));

  return rows.flatMap((row) => {
    const { actor, token, isLinked } = originOf(row);
    if (token && listed.size === listed.add(tokenOf(row)).size) return [];
    const _id =
      row._id ??
      claim((old) => !!token && isSame(old.token, token)) ??
      claim(
        (old, id) => old.actor === actor && old.isLinked === isLinked && (isLinked || isJustDeleted(combat, id, old)),
      );
    return _id ? { ...row, _id } : row;
  });
}

export class FrayCombatant<out SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  static override createDocuments(given: readonly object[] = [], operation: object = {}): never {
    const { parent, keepId } = operation as { parent?: Combat.Implementation; keepId?: boolean };
    const rows = given.map((one) => {
      const { _id, ...row } = one instanceof Combatant ? one.toObject() : (one as Row);
      return (keepId ? { ...row, _id } : row) as Row;
    });
    return super.createDocuments(
      (parent ? asFighters(parent, rows) : rows) as never,
      {
        ...operation,
        keepId: true,
      } as never,
    ) as never;
  }

  /** Shows other modules the fight's own initiative, whatever has been written here. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const page = this.parent && glanceAt(fightData(this.parent).storedPages, this.id);
    this.initiative = page?.state.initiative ?? null;
  }
}
