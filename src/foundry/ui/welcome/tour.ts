import { showTab } from "../shared/dialogs.ts";

/** Each step's target, and the sidebar tab that it is in. */
const STEPS = {
  tracker: { tab: "combat", selector: "#combat .fray-status" },
  declaring: { tab: "combat", selector: "#combat .fray-rows" },
  playing: { tab: "combat", selector: "#combat .fray-controls" },
  cards: { tab: "chat", selector: "#chat" },
  packs: { tab: "compendium", selector: "#compendium" },
} as const;

class FirstTour extends foundry.nue.Tour {
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    await showTab(STEPS[this.currentStep?.id as keyof typeof STEPS].tab);
  }
}

const config = {
  title: "FRAY.Tour.title",
  restricted: true,
  display: true,
  steps: Object.entries(STEPS).map(([id, { selector }]) => ({
    id,
    selector,
    title: `FRAY.Tour.Step.${id}.title`,
    content: `FRAY.Tour.Step.${id}.content`,
  })),
};

export async function startTour(): Promise<void> {
  if (!game.tours.has("fray.first")) game.tours.register("fray", "first", new FirstTour(config as never));
  await game.tours.get("fray.first")?.start();
}
