import { hordeFromSelection } from "../hordes/make.ts";
import { onRedraw } from "../shared/redraw.ts";
import { FrayTracker } from "./tracker.ts";

export function registerTracker(): void {
  CONFIG.ui.combat = FrayTracker;
  onRedraw(() => void ui.combat?.render());
  // The tracker says when no GM is there to run the fight.
  Hooks.on("userConnected", (user) => {
    if (user.isGM) void ui.combat?.render();
  });
  game.keybindings.register("fray", "makeHorde", {
    name: "FRAY.Horde.fromSelection",
    editable: [{ key: "KeyH", modifiers: ["Shift" as never] }],
    restricted: true,
    onDown() {
      void hordeFromSelection(game.combat ?? null);
      return true;
    },
  });
}
