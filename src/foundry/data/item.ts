import { ITEM_BOUNDS } from "../../rules/bounds.ts";
import { type Effect, ITEM_DEFAULTS, type Item as RulesItem, SAVES } from "../../rules/item.ts";
import { scoreOf } from "../../rules/rating.ts";
import { mayChange } from "./entry.ts";
import { choiceField, figureField, FORMAT, limitField, textField, wholeField } from "./fields.ts";

const { HTMLField, SchemaField } = foundry.data.fields;

const EFFECT_KINDS = ["none", "lostRounds", "modifier", "text"] as const;

export const itemSchema = () => ({
  format: wholeField(FORMAT),
  rating: figureField(50, ITEM_BOUNDS.rating),
  range: figureField(ITEM_DEFAULTS.range, ITEM_BOUNDS.range),
  save: choiceField("save", SAVES, ITEM_DEFAULTS.save),
  uses: new SchemaField({
    value: figureField(1, ITEM_BOUNDS.uses),
    max: limitField(ITEM_DEFAULTS.uses, ITEM_BOUNDS.fullUses),
  }),
  effect: new SchemaField({
    kind: choiceField("effect", EFFECT_KINDS, "none"),
    text: textField(),
    amount: figureField(-10, ITEM_BOUNDS.effectAmount),
    rounds: figureField(1, ITEM_BOUNDS.effectRounds),
  }),
  description: new HTMLField({ required: true, blank: true, initial: "" }),
});

type ItemSchema = ReturnType<typeof itemSchema>;

/** What weapons and spells have in common. */
export abstract class ItemModel<Schema extends ItemSchema = ItemSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["FRAY.Data.Item"];

  /** The engine's own copy of this item. */
  abstract toItem(): RulesItem;

  /** The rating's other form: To Hit for a weapon, To Cast for a spell. */
  get score(): number {
    return scoreOf(shared(this).rating);
  }

  /** Null for an item that never runs out. */
  get usesLeft(): number | null {
    const { value, max } = shared(this).uses;
    return max === null ? null : value;
  }

  /** What a rest restores its uses to. Null if it does not. */
  get fullUses(): number | null {
    return shared(this).uses.max;
  }

  protected override async _preUpdate(changes: object, options: never, user: User.Implementation) {
    if ((await super._preUpdate(changes as never, options, user)) === false) return false;
    return mayChange(shared(this).parent, changes);
  }

  protected toSharedItem(): Omit<RulesItem, "kind"> {
    const { parent, rating, range, save, effect } = shared(this);
    const identity = { id: parent.id ?? "", name: parent.name };
    return { ...ITEM_DEFAULTS, ...identity, rating, range, save, effect: toEffect(effect), uses: this.usesLeft };
  }
}

// The compiler cannot see the fields of a schema that is still a type parameter.
const shared = (model: object) => model as ItemModel;

function toEffect({ kind, text, amount, rounds }: ItemModel["effect"]): Effect | null {
  const effects = {
    none: null,
    lostRounds: { kind: "lostRounds", rounds },
    modifier: { kind: "modifier", text, amount, rounds },
    text: { kind: "text", text },
  } as const;
  return effects[kind];
}
