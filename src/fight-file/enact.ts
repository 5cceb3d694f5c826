// Carries out a file's rulings on the fight as it then stands.
import type { MapPlan } from "../geometry/types.ts";
import type { Fight, Fighter } from "../rules/fight.ts";
import type { Rule } from "../rules/questions.ts";
import { applyRuling } from "../rules/rulings.ts";
import { fail, type Place } from "./error.ts";
import type { Edits, Named, TimedRuling } from "./fight-file.ts";
import { LIMITS } from "./limits.ts";
import { withSheet } from "./read-fighter.ts";
import { wallsWithout } from "./read-map.ts";
import { changesWalls } from "./read-rulings.ts";
import { revise } from "./revise.ts";

export const arrived = (fight: Fight, id: string, place: Place): Fighter =>
  fight.byId.get(id) ?? fail(place, "notArrived", { value: id });

/** Those whom a name stands for at this point of the fight. */
export function fightersNamed(fight: Fight, { kind, name }: Named, place: Place): readonly Fighter[] {
  if (kind === "fighter") return [arrived(fight, name, place)];
  return (kind === "horde" ? fight.hordes.get(name) : fight.teams.find((team) => team.id === name)?.members) ?? [];
}

export function* enact(fight: Fight, { decree, place }: TimedRuling): Rule {
  if (decree.kind === "revise") return makeEdits(fight, decree, place);
  const idsOf = (named: Named) => fightersNamed(fight, named, place).map(({ id }) => id);
  const ruling = "who" in decree ? { ...decree, fighters: decree.who.flatMap(idsOf) } : decree;
  if (!(yield* applyRuling(fight, ruling))) fail(place, "noEffect");
}

function makeEdits(fight: Fight, edits: Edits, place: Place): void {
  const { edit, join, readmit, dismiss } = edits;
  for (const id of readmit) arrived(fight, id, place);
  for (const id of dismiss) if (!join.some(({ profile }) => profile.id === id)) arrived(fight, id, place);
  revise(fight, {
    kind: "revised",
    map: fight.ground && changesWalls(edits) ? rebuilt(fight.ground.plan, edits, place) : undefined,
    profiles: edit.map((sheet) => withSheet(arrived(fight, sheet.id, place), sheet, fight.ground)),
    joined: join,
    readmitted: readmit,
    dismissed: dismiss,
  });
}

function rebuilt(plan: MapPlan, { addWalls, removeWalls }: Edits, place: Place): MapPlan {
  const [absent] = wallsWithout(removeWalls, plan.walls);
  if (absent)
    fail(place, "noSuchWall", { from: `${absent.from.x}, ${absent.from.y}`, to: `${absent.to.x}, ${absent.to.y}` });
  const walls = [...wallsWithout(plan.walls, removeWalls), ...addWalls];
  return walls.length > LIMITS.walls ? fail(place, "tooMany", { limit: LIMITS.walls }) : { ...plan, walls };
}
