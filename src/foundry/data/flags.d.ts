import type { CardModel } from "./card.ts";
import type { Terms } from "./pages.ts";
import type { RollModel } from "./roll.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    ChatMessage: { card: typeof CardModel; roll: typeof RollModel };
  }

  interface FlagConfig {
    User: { fray: { keys: string[]; seat: string; left: string; staging: string } };
    /** One that Next Bout put on its map has its own UUID as `guest`. */
    Token: { fray: { team: string; horde: string; guest: string } };
    /** The `terms` of a scene that comes with a fight, or the id of the fight whose tokens it keeps `backstage`. */
    Scene: { fray: { terms: Partial<Terms>; backstage: string } };
    RollTable: { fray: { mishap: string } };
  }
}

declare global {
  interface ReadyGame {
    /** Present with the Dice So Nice module. */
    dice3d?: { showForRoll(roll: Roll, user: User.Implementation, synchronize: boolean): Promise<boolean> };
  }
}
