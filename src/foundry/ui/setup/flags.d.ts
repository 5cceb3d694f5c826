export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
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
  }
}
