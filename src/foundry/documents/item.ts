import { rollRating, rollUse } from "./between-fights.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** A listener that takes the use over returns false. */
      "fray.preUseItem": (item: Item.Implementation) => boolean | void;
    }
  }
}

/** A weapon or a spell. */
export class FrayItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  /** Declares the item if its bearer is in a fight under way, and otherwise rolls it to the chat log. */
  async use(): Promise<void> {
    if (Hooks.call("fray.preUseItem", this)) await rollUse(this);
  }

  /** Rolls the rating alone, on d100 or as its d20 score. Nothing is spent. */
  async rollRating({ die = 100 }: { die?: 100 | 20 } = {}): Promise<void> {
    await rollRating(this, die);
  }
}
