import { refuse, t } from "../../platform/i18n.ts";
import type { FightSnapshot } from "../../snapshot/snapshot.ts";
import { nameFor } from "./names.ts";
import { keepApart, offersIn } from "./offers.ts";

const enter = (combat: Combat.Implementation, fighters: readonly string[], horde: string | null) =>
  combat.rule({ kind: "enter", fighters, entry: { horde } });

/** Makes these fighters one new horde. Resolves to false if it could not, having told the user why. */
export async function makeHorde(combat: Combat.Implementation, ids: readonly string[]): Promise<boolean> {
  const { snapshot } = combat;
  if (!snapshot) return refuse(t("FRAY.Rejected.newer"));
  if (!snapshot.fight.specs.hordes) return refuse(t("FRAY.Horde.off"));
  if (ids.length < 2) return refuse(t("FRAY.Horde.tooFew"));
  const members = ids.flatMap((id) => snapshot.fight.byId.get(id) ?? []);
  return enter(combat, ids, nameFor(snapshot.fight, members));
}

/** Makes a horde of the selected tokens, first adding them to the fight, or to a new one if there is none. */
export async function hordeFromSelection(viewed: Combat.Implementation | null): Promise<boolean> {
  const tokens = canvas.ready ? (canvas.tokens?.controlled.map(({ document }) => document) ?? []) : [];
  if (tokens.length < 2) return refuse(t("FRAY.Horde.tooFew"));
  const combat = viewed ?? (await CONFIG.Combat.documentClass.create({ active: true }));
  if (!combat) return false;
  const combatants = () => combat.combatants.filter(({ token }) => !!token && tokens.includes(token));
  const present = new Set(combatants().map(({ token }) => token));
  const newcomers = tokens.filter((token) => !present.has(token));
  if (newcomers.length > 0) await TokenDocument.createCombatants(newcomers, { combat });
  return makeHorde(
    combat,
    combatants().map(({ id }) => id ?? ""),
  );
}

export async function acceptOffers(snapshot: FightSnapshot, areJoining: boolean): Promise<void> {
  const { combat } = snapshot.reading;
  for (const { ids, horde } of offersIn(snapshot, areJoining)) {
    await (horde === null ? makeHorde(combat, ids) : enter(combat, ids, horde));
  }
}

/** Takes these fighters out of their hordes, and offers no more to group them. */
export function disband(combat: Combat.Implementation, ids: readonly string[]): Promise<boolean> {
  keepApart(ids);
  return enter(combat, ids, null);
}
