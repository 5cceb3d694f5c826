// A fighter's row in the tracker: it keeps its id when it is put back, and its skull is passed on to the fight.
import { fightData } from "../data/fight.ts";
import { originOf, type Row, tokenAt } from "../data/journal.ts";
import { type Origin, peekFighterPage, readPage } from "../data/pages.ts";
import { isSame } from "../platform/compare.ts";
import { followsEdits, openEdits } from "../snapshot/history.ts";

/** Whether a fighter's token has been deleted while it stood, and nobody has played on since. */
function isJustDeleted(combat: Combat.Implementation, id: string, { token }: Origin): boolean {
  const key = `fighter_${id}` as const;
  const { left, down } = peekFighterPage(fightData(combat).storedPages, id)?.state ?? {};
  const isRecent = () => openEdits(combat).some(([, { pages }]) => key in pages && !readPage(pages, key)?.state.left);
  return !!token && !tokenAt(token) && !down && (!left || isRecent());
}

/**
 * Leaves out a second row for one token, and gives a fighter who is put back its old id: the same token, the same
 * linked actor, or a new token in place of one just deleted, by its name if several were.
 */
function asFighters(combat: Combat.Implementation, rows: readonly Row[]): Row[] {
  const { storedPages } = fightData(combat);
  const origins = Object.entries(readPage(storedPages, "origins") ?? {});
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
    const isReplaced = (old: Origin, id: string) =>
      old.actor === actor && old.isLinked === isLinked && (isLinked || isJustDeleted(combat, id, old));
    const isNamesake = (id: string) => !!token && peekFighterPage(storedPages, id)?.name === tokenAt(token)?.name;
    const _id =
      row._id ??
      claim((old) => !!token && isSame(old.token, token)) ??
      claim((old, id) => isReplaced(old, id) && isNamesake(id)) ??
      claim(isReplaced);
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
    const page = this.parent && peekFighterPage(fightData(this.parent).storedPages, this.id);
    this.initiative = page?.state.initiative ?? null;
  }
}

/** A player can mark their own fighter as defeated or not, so a fight takes the mark only from the GM who sets it. */
const isOwnDoing = (userId: string): boolean => userId === game.user.id && game.user.isGM;

/** Any other fight reads the skull from the documents when it begins, or is taken up again. */
function mark({ parent, id }: Combatant.Implementation, marked: boolean): void {
  if (parent && followsEdits(parent)) void parent.note([id ?? ""], { marked });
}

const followStatus = (marked: boolean) => (effect: ActiveEffect.Implementation, _options: unknown, userId: string) => {
  if (!isOwnDoing(userId) || !effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) return;
  for (const combat of game.combats) {
    for (const combatant of combat.combatants) if (combatant.actor === effect.parent) mark(combatant, marked);
  }
};

/** Follows the tracker's skull button, and the same status set from a token's HUD. */
export function followDefeats(): void {
  Hooks.on("updateCombatant", (combatant, { defeated }, _options, userId) => {
    if (typeof defeated === "boolean" && isOwnDoing(userId)) mark(combatant, defeated);
  });
  Hooks.on("createActiveEffect", followStatus(true));
  Hooks.on("deleteActiveEffect", followStatus(false));
}
