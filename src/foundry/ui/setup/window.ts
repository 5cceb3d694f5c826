import { notify, t } from "../../platform/i18n.ts";
import { barToStarting } from "../../snapshot/rights.ts";
import { EditorWindow, type Input } from "../shared/editor-window.ts";
import { EDITS, moveRow } from "./edits.ts";
import { teamsView } from "./teams.ts";
import { termsView } from "./terms.ts";

const TEMPLATES = "systems/fray/templates/setup";

class FightSetup extends EditorWindow {
  static override DEFAULT_OPTIONS = {
    id: "fray-setup",
    classes: ["fray", "fray-setup"],
    window: { title: "FRAY.Setup.title", icon: "fa-solid fa-sliders", resizable: true },
    // Clear of the sidebar, which is used alongside it.
    position: { width: 920, height: 700, left: 110 },
  };

  static override PARTS = {
    terms: { template: `${TEMPLATES}/terms.hbs`, scrollable: [""] },
    teams: { template: `${TEMPLATES}/teams.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/footer.hbs` },
  };

  combatId = "";

  get #snapshot() {
    return game.combats.get(this.combatId)?.snapshot;
  }

  protected override view() {
    const snapshot = this.#snapshot;
    if (!snapshot) return null;
    const { isGM } = game.user;
    const { phase, outcome } = snapshot.fight.state;
    const isSetup = phase === "setup";
    return {
      ...termsView(snapshot),
      sides: teamsView(snapshot),
      isGM,
      isSetup,
      maySetTerms: isGM && isSetup,
      maySetTeams: isGM && !outcome,
      bar: isGM && isSetup && barToStarting(snapshot)?.message,
    };
  }

  protected override async save(input: Input): Promise<void> {
    const snapshot = this.#snapshot;
    if (!snapshot) return;
    await EDITS[input.field]?.(snapshot, input);
    if (input.field === "begin" && this.#snapshot?.fight.state.phase !== "setup") await this.close();
  }

  protected override async receive({ key }: Record<string, unknown>, team: string): Promise<void> {
    if (this.#snapshot && typeof key === "string") await moveRow(this.#snapshot, key, team);
  }
}

let setup: FightSetup | undefined;

/** Opens a fight's terms and teams, which only a GM can change. */
export async function openSetup(combat: Combat.Implementation): Promise<void> {
  if (!combat.snapshot) return notify("warn", t("FRAY.Rejected.newer"));
  setup ??= new FightSetup();
  setup.combatId = combat.id ?? "";
  await setup.show();
}
