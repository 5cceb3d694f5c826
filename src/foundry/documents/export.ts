import { FightFileError } from "../../fight-file/error.ts";
import { readFightFile } from "../../fight-file/read/read.ts";
import { writeFightFile } from "../../fight-file/write/write.ts";
import { causeOf, refuse, t } from "../platform/i18n.ts";
import { recordingOf } from "../snapshot/replay-log.ts";

/** Downloads a fight as a file, and returns whether it could. A file that would not read back is not handed out. */
export function exportFight(combat: Combat.Implementation): boolean {
  const recording = recordingOf(combat);
  if (!recording) return refuse(t("FRAY.Export.notStarted"));
  try {
    const text = writeFightFile(recording);
    readFightFile(text);
    foundry.utils.saveDataToFile(text, "text/yaml", `fray-fight-round-${combat.round}.yml`);
    return true;
  } catch (error) {
    const where = error instanceof FightFileError && error.place.path;
    return refuse(where ? t("FRAY.Export.unfit", { where }) : t("FRAY.Export.failed", { cause: causeOf(error) }));
  }
}
