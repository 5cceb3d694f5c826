import type { CardModel } from "./card.ts";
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
    Token: { fray: { team: string; horde: string } };
    RollTable: { fray: { mishap: string } };
  }
}

declare global {
  interface ReadyGame {
    /** Present with the Dice So Nice module. */
    dice3d?: { showForRoll(roll: Roll, user: User.Implementation, synchronize: boolean): Promise<boolean> };
  }
}
