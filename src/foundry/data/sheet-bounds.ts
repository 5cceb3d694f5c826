// What may be entered in an actor or an item. What it already holds is left alone.
import { flawInFormula } from "../../rules/dice/formula.ts";
import { FORMULA_BOUNDS, MOST, offeredRange, type Range } from "../../rules/model/bounds.ts";
import { refuse, t } from "../platform/i18n.ts";
import { boundsOfFields, isNewer, type SheetField } from "./fields.ts";

export const outOfRange = (label: string, { min, max }: Range): string =>
  t("FRAY.Sheet.bad.number", {
    label,
    min: min.toLocaleString(game.i18n.lang),
    max: max.toLocaleString(game.i18n.lang),
  });

/** Why a formula may not be entered, as a sentence's key and data. Null if it may. */
export function formulaProblem(formula: string) {
  const flaw = flawInFormula(formula) ?? (foundry.dice.Roll.validate(formula) ? null : "unreadable");
  const faces = FORMULA_BOUNDS.faces.toLocaleString(game.i18n.lang);
  return flaw && { key: `FRAY.Formula.${flaw}`, data: { formula, ...FORMULA_BOUNDS, faces } };
}

interface Changed {
  readonly name: string;
  readonly system: object;
}

function problemIn(field: SheetField, value: unknown): string | null {
  const { label } = field;
  const bound = boundsOfFields.get(field);
  // Where a number has a floor, Foundry raises it to that.
  if (typeof bound === "object") return Math.abs(Number(value)) > bound.max ? outOfRange(label, bound) : null;
  if (bound !== "formula") return field instanceof foundry.data.fields.HTMLField ? null : problemInText(label, value);
  const problem = typeof value === "string" && value && formulaProblem(value);
  return problem ? t("FRAY.Sheet.bad.formula", { label, problem: t(problem.key, problem.data) }) : null;
}

const problemInText = (label: string, value: unknown): string | null =>
  typeof value === "string" && value.length > MOST.text ? t("FRAY.Sheet.bad.text", { label, most: MOST.text }) : null;

/** Whether a stored value is past what a sheet takes. Play must still be able to change it, so it may become anything. */
function isBeyondSheets(field: SheetField, stored: unknown): boolean {
  const bound = boundsOfFields.get(field);
  return typeof bound === "object" ? Math.abs(Number(stored)) > offeredRange(bound).max : !!problemIn(field, stored);
}

function problemInChange(field: SheetField, stored: unknown, changed: unknown): string | null {
  if (changed === undefined || changed === null) return null;
  if (!field.fields) {
    const problem = problemIn(field, changed);
    return problem && !isBeyondSheets(field, stored) ? problem : null;
  }
  const part = (whole: unknown, key: string) => (whole as Record<string, unknown>)[key];
  const problems = Object.entries(field.fields).map(([key, inner]) =>
    problemInChange(inner, part(stored, key), part(changed, key)),
  );
  return problems.find(Boolean) ?? null;
}

/** Refuses, and tells the user of, a change that is out of bounds or is to data that a newer Fray stored. */
export function mayChange(document: Changed, changes: { name?: unknown; system?: unknown }): boolean {
  if (isNewer(document) && "system" in changes) return refuse(t("FRAY.Sheet.newer", { name: document.name }));
  const { system } = document;
  const problem =
    (changes.name !== document.name && problemInText(t("FRAY.Sheet.name"), changes.name)) ||
    problemInChange((system as { schema: SheetField }).schema, system, changes.system);
  return problem ? refuse(problem) : true;
}
