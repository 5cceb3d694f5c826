// The dialogs in which rulings are asked for.
import { MOST } from "../../../rules/model/bounds.ts";
import { shortList } from "../../platform/i18n.ts";
import type { FightSnapshot } from "../../snapshot/snapshot.ts";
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

export const namesOf = ({ fight }: FightSnapshot, ids: readonly string[]): string =>
  shortList(ids.flatMap((id) => fight.byId.get(id)?.name ?? []));

/** A ruling that the referee turns down is asked for again, as it was typed. */
export async function askFor(
  combat: Combat.Implementation,
  kind: RulingKind,
  ids: readonly string[],
  typed: Answers = {},
): Promise<boolean> {
  const { snapshot } = combat;
  if (!snapshot) return false;
  const fighters = ids.flatMap((id) => snapshot.fight.byId.get(id) ?? []);
  const { fields, ruling } = FORMS[kind](snapshot, fighters);
  const answers = (await DialogV2.input({
    classes: ["fray-ruling"],
    window: { title: `FRAY.Ruling.Title.${kind}` },
    content: await contentOf({
      names: namesOf(snapshot, ids),
      fields: fields.map((field) => ({ ...field, value: typed[field.name] ?? field.value })),
    }),
    ok: { label: `FRAY.Ruling.Title.${kind}` },
    rejectClose: false,
  })) as Answers | null;
  if (!answers) return false;
  return (await combat.rule(await ruling(answers, ids))) || askFor(combat, kind, ids, answers);
}
