import { POSITION, type Remedy } from "../data/journal.ts";
import { t } from "../data/words.ts";
import { type Reversal, reversalsTo } from "../referee/reversals.ts";

function titleOf(combat: Combat.Implementation, { fighter, path }: Reversal): string {
  const name = combat.table?.fight.byId.get(fighter)?.name ?? "";
  const [, field = path, part = ""] = path.split(".");
  const value =
    field === "wounds"
      ? t("FRAY.Rewind.wound", { location: t(`FRAY.Location.${part}`) })
      : t(`FRAY.Rewind.Value.${path === POSITION ? "position" : field}`);
  return t("FRAY.Rewind.edited", { name, value });
}

/** The remedies that differ in their results. The first keeps the edit, and is chosen unless the GM says otherwise. */
function optionsFor({ values }: Reversal) {
  const { keep, undo, restore } = values;
  if (typeof keep !== "number") {
    return (["keep", "restore"] as const).map((remedy) => ({ remedy, label: t(`FRAY.Rewind.Other.${remedy}`) }));
  }
  const remedies: Remedy[] = undo === keep || undo === restore ? ["keep", "restore"] : ["undo", "keep", "restore"];
  return remedies.map((remedy) => ({
    remedy,
    label: t(`FRAY.Rewind.Number.${remedy}`, { value: Number(values[remedy]) }),
  }));
}

/** Asks the GM what becomes of each value edited by hand since an entry. Null if the GM thinks better of it. */
export async function chooseRemedies(combat: Combat.Implementation, entry: number): Promise<[string, Remedy][] | null> {
  const edited = reversalsTo(combat, entry).filter(({ isEdited }) => isEdited);
  if (edited.length === 0) return [];
  const content = await foundry.applications.handlebars.renderTemplate("systems/fray/templates/rewind.hbs", {
    edits: edited.map((reversal) => ({ title: titleOf(combat, reversal), options: optionsFor(reversal) })),
  });
  const chosen = (await foundry.applications.api.DialogV2.input({
    classes: ["fray"],
    window: { title: "FRAY.Rewind.title" },
    content,
    ok: { label: "FRAY.Rewind.title" },
    rejectClose: false,
  })) as Record<string, Remedy> | null;
  return chosen && edited.map(({ key }, at) => [key, chosen[`edit${at}`] ?? "keep"]);
}
