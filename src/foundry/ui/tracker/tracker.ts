import { refreshViews } from "../../referee/view.ts";
import { menuEntry } from "../../version.ts";
import { Presses } from "../presses.ts";
import { bindPrompts } from "../prompts/bind.ts";
import { COMMAND_NAMES, iconOf, isOffered } from "../rulings/commands.ts";
import { ACTIONS, fightersAt } from "./actions.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;
const path = (name: string) => `systems/fray/templates/${name}.hbs`;

/** Foundry's tracker. It keeps Foundry's header, for creating, switching and deleting encounters. */
export class FrayTracker extends CombatTracker {
  static override DEFAULT_OPTIONS = { classes: ["fray-tracker"], actions: ACTIONS };

  static override PARTS = {
    header: CombatTracker.PARTS.header!,
    status: { template: path("tracker/status"), templates: [path("prompts")], scrollable: [""] },
    tracker: { template: path("tracker/rows"), templates: [path("tracker/row")], scrollable: [""] },
    footer: { template: path("tracker/controls") },
  };

  readonly #presses = new Presses();
  #hadFocus = false;
  #activeRow: string | undefined;

  /** Foundry asks for a render on each write to a fight. `onRedraw` brings one after the last write of a step. */
  protected override _canRender(options: { force?: boolean; renderContext?: string }): false | void {
    if (options.renderContext === "updateCombat" && !options.force) return false;
    return super._canRender(options);
  }

  protected override async _preparePartContext(partId: string, context: never, options: never) {
    const prepared = await super._preparePartContext(partId, context, options);
    const combat = this.viewed;
    const describe = combat && (await import("./status.ts"));
    const fray =
      describe &&
      (partId === "status" ? describe.statusOf(combat) : partId === "footer" && describe.controlsOf(combat));
    return Object.assign(prepared, { fray, appId: this.id });
  }

  /** Replaces Foundry's rows outright, for those would be prepared even for the members of a folded horde. */
  protected override async _prepareTrackerContext(context: object): Promise<void> {
    const table = this.viewed?.table;
    Object.assign(context, { turns: [], rows: table ? (await import("./rows.ts")).rowsOf(table) : [] });
  }

  protected override _getEntryContextOptions() {
    const isThere = (name: (typeof COMMAND_NAMES)[number], row: HTMLElement) => {
      const table = this.viewed?.table;
      return !!table && game.user.isGM && isOffered(name, table, fightersAt(table, row));
    };
    return COMMAND_NAMES.map((name) =>
      menuEntry(
        `FRAY.Command.${name}`,
        iconOf(name),
        (row) => isThere(name, row),
        async (row) => {
          const table = this.viewed?.table;
          if (table) await (await import("../rulings/run.ts")).runCommand(name, table, fightersAt(table, row));
        },
      ),
    );
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#presses.watch(this.element);
    // Another tab of this browser may have chosen an audience, which the rows and the planner show.
    addEventListener("storage", refreshViews);
    this._createContextMenu(() => this._getEntryContextOptions(), ".fray-horde > .fray-row", {
      fixed: true,
      jQuery: false,
    });
  }

  protected override async _preRender(context: never, options: never): Promise<void> {
    await this.#presses.released;
    await super._preRender(context, options);
    this.#hadFocus = this.element?.contains(document.activeElement) ?? false;
  }

  protected override async _onRender(context: never, options: { parts?: string[] }): Promise<void> {
    await super._onRender(context, options as never);
    const find = (selector: string) => this.element.querySelector<HTMLElement>(selector);
    for (const action of ["rollAll", "rollNPC"]) find(`[data-action="${action}"]`)?.remove();

    const status = find(".fray-status");
    if (status && this.viewed && options.parts?.includes("status")) bindPrompts(status, this.viewed);
    // The control that was pressed may be gone, as an answered prompt is.
    if (this.#hadFocus && document.activeElement === document.body) find(".fray-phase")?.focus();

    const active = find(".fray-row.active");
    if (active?.dataset.key !== this.#activeRow) active?.scrollIntoView({ block: "nearest" });
    this.#activeRow = active?.dataset.key;
  }
}
