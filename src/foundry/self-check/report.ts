import { t } from "../platform/i18n.ts";
import { currentRollMode } from "../platform/version.ts";
import type { Result } from "./check.ts";

export function summaryOf(results: readonly Result[]): string {
  const count = (wanted: Result["verdict"]) => results.filter(({ verdict }) => verdict === wanted).length;
  return t("FRAY.SelfCheck.summary", { passed: count("pass"), failed: count("fail"), skipped: count("skip") });
}

const lineOf = ({ name, verdict, detail }: Result): string =>
  `${t(`FRAY.SelfCheck.Verdict.${verdict}`)}  ${name}${detail ? `\n      ${detail}` : ""}`;

/** Plain text for a bug report, failures first. It names no user, world or server. */
export function reportOn(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const heading = t("FRAY.SelfCheck.heading", {
    fray: game.system.version,
    foundry: game.version,
    browser: navigator.userAgent,
    modules: modules.join(", ") || t("FRAY.SelfCheck.none"),
    dice: game.settings.get("fray", "physicalDice"),
    mode: currentRollMode(),
  });
  const lines = ["fail", "skip", "pass"].flatMap((wanted) => results.filter(({ verdict }) => verdict === wanted));
  // An error's message may hold the address of a file.
  const body = lines.map(lineOf).join("\n").replaceAll(new URL(".", document.baseURI).href, "");
  return [heading, summaryOf(results), body.replaceAll(location.origin, "")].join("\n\n");
}
