import { notify } from "../../platform/i18n.ts";
import { itemAt } from "./actions.ts";
import type { Subject } from "./context.ts";
import { BadEntry, changesFor } from "./entry.ts";

function typedIn(control: HTMLInputElement): string | boolean {
  if (control.type === "checkbox") return control.checked;
  // A number box reports what it cannot read as empty, which would lift a limit.
  return control.type === "number" && control.validity.badInput ? "?" : String(control.value);
}

/**
 * Saves the one control that changed, so that what a sheet merely shows can never overwrite a newer value.
 * Foundry's image picker names no control: it submits the whole form.
 */
export async function save(
  sheet: foundry.applications.api.DocumentSheetV2.Any,
  target: HTMLElement | null,
  img?: string,
): Promise<void> {
  const control = target?.closest<HTMLInputElement>("[name], [data-field]");
  const shown = sheet.document as Subject;
  if (!control) {
    await shown.update({ img });
    return;
  }

  const subject = itemAt(shown, control) ?? shown;
  const path = control.dataset.field ?? control.getAttribute("name") ?? "";
  try {
    if (await subject.update(changesFor(subject, path, typedIn(control)))) return;
  } catch (error) {
    if (!(error instanceof BadEntry)) throw error;
    notify("warn", error.message);
  }
  // Nothing was stored, so Foundry will not redraw what was typed.
  await sheet.render();
}
