// The dialogs in which rulings are asked for.
import { MOST } from "../../../rules/bounds.ts";
import type { Table } from "../../referee/table.ts";
import { shortList } from "../../data/words.ts";
import { type Answers, FORMS, type RulingKind } from "./forms.ts";

const { DialogV2 } = foundry.applications.api;

/** A dialog's content. Given as an element, Foundry leaves its inputs' limits on. */
export async function contentOf(context: Record<string, unknown>): Promise<HTMLDivElement> {
  const content = document.createElement("div");
  const data = { ...context, most: MOST, rootId: `fray-ruling-${foundry.utils.randomID()}` };
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(
    "systems/fray/templates/rulings/form.hbs",
    data,
  );
  return content;
}

export const namesOf = ({ fight }: Table, ids: readonly string[]): string =>
  shortList(ids.flatMap((id) => fight.byId.get(id)?.name ?? []));

/** A ruling that the referee turns down is asked for again, as it was typed. */
export async function askFor(
  combat: Combat.Implementation,
  kind: RulingKind,
  ids: readonly string[],
  typed: Answers = {},
): Promise<boolean> {
  const { table } = combat;
  if (!table) return false;
  const fighters = ids.flatMap((id) => table.fight.byId.get(id) ?? []);
  const { fields, ruling } = FORMS[kind](table, fighters);
  const answers = (await DialogV2.input({
    classes: ["fray-ruling"],
    window: { title: `FRAY.Ruling.Title.${kind}` },
    content: await contentOf({
      names: namesOf(table, ids),
      fields: fields.map((field) => ({ ...field, value: typed[field.name] ?? field.value })),
    }),
    ok: { label: `FRAY.Ruling.Title.${kind}` },
    rejectClose: false,
  })) as Answers | null;
  if (!answers) return false;
  return (await combat.rule(await ruling(answers, ids))) || askFor(combat, kind, ids, answers);
}
