import type { Result } from "./check.ts";
import { reportOn, summaryOf } from "./report.ts";
import { barToChecking, runSelfCheck } from "./run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Says what the self-check does, runs it, and shows its report. Closing it does not stop a run. */
class SelfCheckWindow extends (HandlebarsApplicationMixin(ApplicationV2) as unknown as typeof ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fray-self-check",
    classes: ["fray"],
    window: { title: "FRAY.Menu.selfCheck.name", icon: "fa-solid fa-stethoscope" },
    position: { width: 600, top: 60 },
    actions: {
      run(this: SelfCheckWindow) {
        return this.#run();
      },
      copy(this: SelfCheckWindow) {
        const report = this.element.querySelector("textarea");
        report?.select();
        return game.clipboard.copyPlainText(report?.value ?? "");
      },
    },
  };

  static PARTS = { check: { template: "systems/fray/templates/self-check/window.hbs" } };

  #isRunning = false;
  #bar: string | null = null;
  #results: Result[] | null = null;

  async #run(): Promise<void> {
    if (this.#isRunning) return;
    this.#bar = barToChecking();
    if (this.#bar) {
      await this.render();
      return;
    }
    this.#isRunning = true;
    this.#results = null;
    try {
      await this.render();
      this.#results = await runSelfCheck((share) => {
        this.element?.querySelector("progress")?.setAttribute("value", String(share));
      });
    } finally {
      this.#isRunning = false;
      await this.render({ force: true });
    }
  }

  protected override async _prepareContext() {
    const results = this.#results;
    return {
      id: this.id,
      isRunning: this.#isRunning,
      status: this.#bar ?? (results && summaryOf(results)),
      report: results && reportOn(results),
    } as never;
  }
}

let shown: SelfCheckWindow | undefined;

export async function openSelfCheck(): Promise<void> {
  await (shown ??= new SelfCheckWindow()).render({ force: true });
}
