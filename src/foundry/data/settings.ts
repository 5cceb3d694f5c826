import { offeredRange, SPEC_BOUNDS } from "../../rules/bounds.ts";
import { NUMBERS, type Numbers } from "../../rules/specs.ts";
import { choiceField, wholeField } from "./fields.ts";

const DICE_ROLLERS = ["nobody", "players", "everyone"] as const;

const NUMBER_KEYS = Object.keys(NUMBERS) as (keyof Numbers)[];

declare global {
  interface SettingConfig extends Record<`fray.${keyof Numbers}`, number> {
    "fray.physicalDice": (typeof DICE_ROLLERS)[number];
    "fray.secretKeys": Record<string, string>;
  }
}

export function registerSettings(): void {
  const shown = (key: string, type: object) =>
    ({
      name: `FRAY.Setting.${key}.name`,
      hint: `FRAY.Setting.${key}.hint`,
      scope: "world",
      config: true,
      type,
    }) as never;
  game.settings.register("fray", "physicalDice", shown("physicalDice", choiceField("dice", DICE_ROLLERS, "nobody")));
  for (const key of NUMBER_KEYS) {
    game.settings.register("fray", key, shown(key, wholeField(NUMBERS[key], offeredRange(SPEC_BOUNDS[key]))));
  }
  game.settings.register("fray", "unsent", { scope: "client", config: false, type: Array, default: [] } as never);
  game.settings.register("fray", "secretKeys", { scope: "client", config: false, type: Object, default: {} } as never);
}

/** The numbers in the rulings, as this world has them. */
export const worldNumbers = (): Numbers =>
  Object.fromEntries(NUMBER_KEYS.map((key) => [key, game.settings.get("fray", key)])) as Numbers;
