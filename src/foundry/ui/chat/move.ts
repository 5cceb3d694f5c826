// Declares what was typed after /move.
import { isAwaited, isInRound } from "../../../rules/declaration.ts";
import { isUnderWay } from "../../../rules/ending.ts";
import type { Fighter } from "../../../rules/fight.ts";
import { unitOf } from "../../../rules/roster.ts";
import { AUDIENCES } from "../../data/pages.ts";
import { notify, t } from "../../data/words.ts";
import { allowedAudience, chooseAudience, wantedAudience } from "../../referee/audience.ts";
import { speaksFor } from "../../referee/rights.ts";
import type { Table } from "../../referee/table.ts";
import { refreshViews } from "../../referee/view.ts";
import { withPlanner } from "../planner/shortcuts.ts";
import { fightersOn } from "../prompts/tokens.ts";

/** The words that may come first, to say who can read the moves. No move starts with one of them. */
const PREFIX =
  /^\s*(?:(?<everyone>open(?:ly)?|everyone)|(?:secret(?:ly)?[\s:;,]+)?(?:(?<team>team)|(?<nobody>only\s+gm|gm\s+only))|secret(?:ly)?)(?:[\s:;,]+|$)/i;

/** Those whom the user may mean: the controlled tokens, else those whom the round waits for, else all of the user's. */
function candidates(table: Table): Fighter[] {
  const { fight } = table;
  const controlled = canvas?.tokens?.controlled ?? [];
  if (controlled.length > 0) return fightersOn(table, controlled);
  const mine = fight.fighters.filter((fighter) => isInRound(fighter) && speaksFor(table, game.user, fighter));
  const awaited = mine.filter((fighter) => isAwaited(fight, fighter));
  return awaited.length > 0 ? awaited : mine;
}

export async function declareTyped(typed: string): Promise<void> {
  const prefix = PREFIX.exec(typed);
  const moves = typed.replace(PREFIX, "").trim();
  if (!moves) return notify("info", t("FRAY.Command.usage"));
  const { combat } = game;
  const table = combat?.table;
  if (!combat || !table || !isUnderWay(table.fight.state)) return notify("warn", t("FRAY.Command.noFight"));

  const [fighter, ...others] = candidates(table);
  if (!fighter) return notify("warn", t("FRAY.Command.noFighter"));
  const unit = unitOf(table.fight, fighter);
  if (!others.every((other) => unit.includes(other))) return notify("warn", t("FRAY.Command.whichFighter"));

  const named = AUDIENCES.find((one) => prefix?.groups?.[one]);
  // A bare "secret" never lets more people read than could before.
  const audience = named ?? (prefix && wantedAudience(table, fighter) === "everyone" ? "team" : undefined);
  // Secrecy holds even if the moves are mistyped, for they will be typed again.
  if (audience && audience !== "everyone") await chooseAudience(table, fighter, audience);
  const seenBy = allowedAudience(table, fighter, audience ?? wantedAudience(table, fighter));
  if (seenBy !== "everyone" && game.user.targets.size > 0) {
    await withPlanner(({ conceal }) => conceal(combat, fighter.id));
  }
  if (!(await combat.declare(fighter.id, moves, { audience }))) return refreshViews();
  const name = (unit.length > 1 && fighter.state.horde) || fighter.name;
  notify("info", t(`FRAY.Command.declared.${seenBy}`, { name }));
}
