// Wording that several screens share.
import type { Audience } from "../../data/pages.ts";
import { t } from "../../platform/i18n.ts";

/** What some HTML reads as, with a line for each paragraph. Nothing in it is run or loaded. */
export function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const block of body.querySelectorAll("p, br")) block.after("\n");
  return body.textContent.trim();
}

const ICONS = { everyone: "eye", team: "users", nobody: "lock" };

/** How an audience is shown, in the planner and the tracker alike. */
export const audienceLabel = (audience: Audience) => ({
  icon: ICONS[audience],
  name: t(`FRAY.Planner.audience.${audience}`),
});
