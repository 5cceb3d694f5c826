import type { CardModel, RollModel } from "./card.ts";
import type { Terms } from "./pages.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    ChatMessage: { card: typeof CardModel; roll: typeof RollModel };
  }

  interface FlagConfig {
    User: { fray: { keys: string[]; seat: string; left: string } };
    /** One that Next Bout put on its map has its own UUID as `guest`. */
    Token: { fray: { team: string; horde: string; guest: string } };
    /** The `terms` of a scene that comes with a fight, or the id of the fight whose tokens it keeps `backstage`. */
    Scene: { fray: { terms: Partial<Terms>; backstage: string } };
    Combat: {
      fray: {
        /** It counts in the tournament, unless its result has been `cleared`. */
        bout: boolean;
        cleared: boolean;
        /** Which saved team each of a bout's teams is. */
        teams: { id: string; saved: string }[];
        /** Next Bout has already taken what it needs from this one. */
        remembered: boolean;
      };
    };
    ChatMessage: { fray: { welcome: boolean } };
    RollTable: { fray: { mishap: string } };
  }
}

declare global {
  interface ReadyGame {
    /** Present with the Dice So Nice module. */
    dice3d?: { showForRoll(roll: Roll, user: User.Implementation, synchronize: boolean): Promise<boolean> };
  }
}
