import { NUMBERS, type Numbers } from "../../rules/specs.ts";
import { choiceField, wholeField } from "./fields.ts";

const DICE_ROLLERS = ["nobody", "players", "everyone"] as const;

const NUMBER_BOUNDS: Record<keyof Numbers, { min: number; max: number }> = {
  actionPenalty: { min: 0, max: 100 },
  criticalFrom: { min: 2, max: 100 },
  shieldPenalty: { min: 0, max: 100 },
  wardRounds: { min: 0, max: 100 },
  burnChance: { min: 0, max: 100 },
  hpPerBonusPoint: { min: 1, max: 1000 },
};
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
    game.settings.register("fray", key, shown(key, wholeField(NUMBERS[key], NUMBER_BOUNDS[key])));
  }
  game.settings.register("fray", "unsent", { scope: "client", config: false, type: Array, default: [] } as never);
  game.settings.register("fray", "secretKeys", { scope: "client", config: false, type: Object, default: {} } as never);
}

/** The numbers in the rulings, as this world has them. */
export const worldNumbers = (): Numbers =>
  Object.fromEntries(NUMBER_KEYS.map((key) => [key, game.settings.get("fray", key)])) as Numbers;
