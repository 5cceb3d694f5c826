import { createGround } from "../geometry/ground.ts";
import { enlist, type Fight, fighterOf, fightersOf, muster } from "../rules/fight.ts";
import { dismiss, readmit, reconcile, reinforce } from "../rules/reconcile.ts";
import { shareSheet } from "../rules/twins.ts";
import type { Revision } from "./recording.ts";
import { entrantOf } from "./set-up.ts";

export function revise(fight: Fight, revision: Revision): void {
  const { map, profiles, joined, readmitted = [], felled = [], dismissed } = revision;
  if (map) fight.ground = createGround(map);
  for (const profile of profiles) shareSheet(enlist(fight, { profile, state: fighterOf(fight, profile.id).state }));
  muster(fight);
  reinforce(fight, joined.map(entrantOf));
  for (const fighter of fightersOf(fight, readmitted)) readmit(fight, fighter);
  for (const fighter of fightersOf(fight, felled)) fighter.defeated = true;
  for (const fighter of fightersOf(fight, dismissed)) dismiss(fight, fighter);
  reconcile(fight);
}
