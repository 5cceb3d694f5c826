import type { Audience } from "../../data/pages.ts";
import { t } from "../../data/words.ts";

const ICONS = { everyone: "eye", team: "users", nobody: "lock" };

/** How an audience is shown, in the planner and the tracker alike. */
export const audienceLabel = (audience: Audience) => ({
  icon: ICONS[audience],
  name: t(`FRAY.Planner.audience.${audience}`),
});
