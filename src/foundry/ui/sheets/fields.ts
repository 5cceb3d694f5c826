import { fieldAt } from "../../data/fields.ts";

/** What a sheet shows. */
export type Subject = Actor.Implementation | Item.Implementation;

/** What `formGroup` needs for each path. */
export const groupsOf = (system: { schema: object }, paths: readonly (string | false)[]) =>
  paths
    .filter((path) => path !== false)
    .map((path) => ({ field: fieldAt(system, path), value: foundry.utils.getProperty(system, path) }));
