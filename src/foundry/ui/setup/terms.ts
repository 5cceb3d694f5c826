// The preset and its switches, as the set-up window shows and saves them.
import { isWithin, type Range, SPEC_BOUNDS, SPEC_CHOICES } from "../../../rules/bounds.ts";
import { type Preset, PRESET_NAMES, PRESETS, type Switches } from "../../../rules/specs.ts";
import type { Terms } from "../../data/pages.ts";
import { t } from "../../data/words.ts";
import type { Table } from "../../referee/table.ts";
import type { Input } from "./live-window.ts";

type Key = keyof Switches;

interface Control {
  readonly group: "terms" | "round" | "attack" | "moves";
  readonly choices?: readonly Extract<Switches[Key], string | number>[];
  /** Of whole numbers. Where the least is 1, a blank means no limit. */
  readonly range?: Range;
}

const CONTROLS: Record<Key, Control> = {
  fee: { group: "terms", range: SPEC_BOUNDS.fee },
  roundLimit: { group: "terms", range: SPEC_BOUNDS.roundLimit },
  spells: { group: "terms" },
  scrolls: { group: "terms" },
  reward: { group: "round", choices: SPEC_CHOICES.reward },
  initiative: { group: "round", choices: SPEC_CHOICES.initiative },
  declaration: { group: "round", choices: SPEC_CHOICES.declaration },
  actions: { group: "round", range: SPEC_BOUNDS.actions },
  hordes: { group: "round" },
  secondMoves: { group: "round" },
  backupMoves: { group: "round" },
  disruption: { group: "round" },
  attackDie: { group: "attack", choices: SPEC_CHOICES.attackDie },
  targetLimit: { group: "attack", range: SPEC_BOUNDS.targetLimit },
  crowding: { group: "attack" },
  locations: { group: "attack" },
  strayShots: { group: "attack" },
  criticalMisses: { group: "attack" },
  block: { group: "moves" },
  dodge: { group: "moves" },
  sacrifice: { group: "moves" },
  protect: { group: "moves" },
  fallingBack: { group: "moves" },
  wards: { group: "moves" },
};
const KEYS = Object.keys(CONTROLS) as Key[];

const isTerm = (key: string): boolean => CONTROLS[key as Key].group === "terms";

function describe(key: Key, value: Switches[Key]): string {
  if (CONTROLS[key].choices) return t(`FRAY.Setup.Choice.${value}`);
  if (typeof value === "boolean") return t(value ? "FRAY.Setup.on" : "FRAY.Setup.off");
  return value === null ? t("FRAY.Setup.noLimit") : String(value);
}

function switchView({ terms, fight }: Table, key: Key) {
  const { choices, range } = CONTROLS[key];
  const [value, usual] = [fight.specs[key], PRESETS[terms.preset][key]];
  return {
    key,
    value,
    name: t(`FRAY.Setup.Switch.${key}.name`),
    hint: t(`FRAY.Setup.Switch.${key}.hint`),
    isNumber: !!range,
    blank: range?.min === 1 ? t("FRAY.Setup.noLimit") : "",
    choices: choices?.map((choice) => ({ value: choice, label: describe(key, choice) })),
    differs: value !== usual && !isTerm(key) && t("FRAY.Setup.differs", { usual: describe(key, usual) }),
  };
}

export function termsView(table: Table) {
  const { preset, useMap } = table.terms;
  const switches = KEYS.map((key) => switchView(table, key));
  return {
    useMap,
    changed: switches.filter(({ differs }) => differs).length,
    presets: PRESET_NAMES.map((key) => ({
      key,
      name: t(`FRAY.Preset.${key}`),
      hint: t(`FRAY.Setup.Preset.${key}`),
      isChosen: key === preset,
    })),
    groups: [...new Set(KEYS.map((key) => CONTROLS[key].group))].map((group) => ({
      name: t(`FRAY.Setup.Group.${group}`),
      switches: switches.filter(({ key }) => CONTROLS[key].group === group),
    })),
  };
}

/** A preset sets every switch, but leaves the terms that were agreed for this fight. */
export const withPreset = ({ changes }: Terms, preset: Preset): Partial<Terms> => ({
  preset,
  changes: Object.fromEntries(Object.entries(changes).filter(([key]) => isTerm(key))),
});

function valueOf(key: Key, { value, checked }: Input): unknown {
  const { choices, range } = CONTROLS[key];
  if (choices) return choices.find((choice) => String(choice) === value);
  if (!range) return checked;
  const { min: least, max: most } = range;
  const digits = value.normalize("NFKC").replaceAll(/[,\s](?=\d{3}\b)/g, "");
  const number = Number(digits);
  if (number === 0) return least === 0 ? 0 : null;
  if (Number.isInteger(number) && isWithin(number, range)) return number;
  throw new Error(t("FRAY.Setup.badNumber", { name: t(`FRAY.Setup.Switch.${key}.name`), value, least, most }));
}

/** The terms with one switch set. Throws if a number has been mistyped. */
export function withSwitch({ preset, changes }: Terms, input: Input): Partial<Terms> {
  const all = Object.entries({ ...changes, [input.key]: valueOf(input.key as Key, input) });
  return { changes: Object.fromEntries(all.filter(([key, value]) => value !== PRESETS[preset][key as Key])) };
}
