import { printDeclaration } from "../../notation/print.ts";
import type { Fight, Fighter } from "../../rules/model/fight.ts";
import { isDefensive } from "../../rules/model/item.ts";
import type { Move } from "../../rules/model/moves.ts";
import type { Profile } from "../../rules/model/profile.ts";
import { flawIn, isInRound } from "../../rules/round/declaration.ts";
import { asTyped, itemsByKey, mapMoves } from "../read/scopes.ts";
import type { Recording } from "../recording.ts";
import type { Names } from "./names.ts";

/** Keeps each round's declarations as they stood when they closed. `everyone` holds all who ever enter the fight. */
export function roundWriter(recording: Recording, everyone: readonly Profile[], names: Names) {
  const fighters = everyone.map(({ id }) => ({ id: names.fighter(id), name: names.fighter(id) }));
  const mixed = mixedHordes(recording);
  const rounds: Record<string, string>[] = [];

  function declarationOf(fight: Fight, fighter: Fighter): string {
    if (!fighter.state.slots?.length) return "";
    // A horde's backup move means nothing to a member who is not casting.
    const plan = fighter.plan.map(({ backup, ...action }) =>
      flawIn(fight, [fighter], [{ ...action, backup }])?.flaw === "backupWithoutSpell" ? action : { ...action, backup },
    );
    const actions = mapMoves(plan, (move) => inFile(fight, fighter, move, names));
    const items = itemsByKey(fighter.items, (item) => [names.item(fighter.id, item), item.name.trim()]);
    return printDeclaration(actions, { fighters, items, place: asTyped, cell: asTyped });
  }

  return {
    close(fight: Fight): void {
      const texts = new Map(fight.fighters.filter(isInRound).map((one) => [one, declarationOf(fight, one)]));
      const entries: [string, string | undefined][] = [];
      for (const [horde, all] of fight.hordes) {
        const members = all.filter(isInRound);
        const [text, other] = new Set(members.map((member) => texts.get(member)));
        if (other !== undefined || mixed.has(horde)) continue;
        entries.push([names.horde(horde), text]);
        for (const member of members) texts.delete(member);
      }
      for (const [{ id }, text] of texts) entries.push([names.fighter(id), text]);
      rounds.push(Object.fromEntries(entries.filter((entry): entry is [string, string] => !!entry[1])));
    },
    /** A round whose declarations are still open is written empty. */
    written: (begun: number) => Array.from({ length: begun }, (_, round) => rounds[round] ?? {}),
  };
}

function inFile({ ground }: Fight, { id, span }: Fighter, move: Move, names: Names): Move {
  if (move.kind === "use") {
    return { ...move, item: move.item && names.itemKey(id, move.item), targets: move.targets.map(names.fighter) };
  }
  if (move.kind === "move") return { ...move, to: ground?.cellOf({ ...move.to, elevation: 0, span }) ?? move.to };
  if (move.kind === "prepare") return { ...move, text: move.text.trim() || "…" };
  return "target" in move ? { ...move, target: names.fighter(move.target) } : move;
}

/** The hordes whose members ever differ in what they may declare. One declaration might not be valid for them all. */
function mixedHordes({ entrants, log }: Recording): Set<string> {
  const kitOf = ({ actionLimit, items }: Profile): string =>
    JSON.stringify([actionLimit, items.map((item) => [item.name, item.kind, isDefensive(item), item.maxTargets])]);
  const revisions = log.filter((entry) => entry.kind === "revised");
  const starters = [...entrants, ...revisions.flatMap(({ joined }) => joined)];
  const kits = new Map<string, string | null>(starters.map(({ profile }) => [profile.id, kitOf(profile)]));
  for (const profile of revisions.flatMap(({ profiles }) => profiles)) {
    if (kits.get(profile.id) !== kitOf(profile)) kits.set(profile.id, null);
  }

  const mixed = new Set<string>();
  const shared = new Map<string, string>();
  for (const { profile, entry } of starters) {
    if (entry.horde === null) continue;
    const kit = kits.get(profile.id);
    if (!kit || kit !== (shared.get(entry.horde) ?? kit)) mixed.add(entry.horde);
    else shared.set(entry.horde, kit);
  }
  for (const entry of log) {
    const horde = entry.kind === "ruled" && entry.ruling.kind === "enter" && entry.ruling.entry.horde;
    if (horde) mixed.add(horde);
  }
  return mixed;
}
