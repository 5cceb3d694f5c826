// A team is known by an id that never changes. Its name is only what people read.
import { caseless } from "../../notation/spelling.ts";
import type { Terms } from "./pages.ts";
import { t } from "./words.ts";

/** The ids of the teams that tokens are on by their disposition, in every language. */
export const FRIENDLY_TEAM = "Heroes";
export const HOSTILE_TEAM = "Foes";

export const teamNamesIn = ({ teams }: Terms): Map<string, string> =>
  new Map([
    [FRIENDLY_TEAM, t("FRAY.Team.friendly")],
    [HOSTILE_TEAM, t("FRAY.Team.hostile")],
    ...teams.map(({ id, name }) => [id, name] as const),
  ]);

/** The team with this name, however it is capitalised or spaced. */
export const teamCalled = <Team extends { readonly name: string }>(teams: readonly Team[], name: string) =>
  teams.find((team) => caseless(team.name) === caseless(name));
