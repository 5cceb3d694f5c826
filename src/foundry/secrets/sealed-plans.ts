// Foundry sends every document and socket message to every browser, so a secret declaration is sealed before it leaves.
import * as v from "valibot";
import type { Action } from "../../rules/model/moves.ts";
import { fightData } from "../data/fight.ts";
import { type Lock, type PlanKey, readPage, type Sealed } from "../data/pages.ts";
import { type Secret, secretSchema } from "../data/schemas.ts";
import { ownKeys, publicKeysOf } from "./keys.ts";

interface Opened {
  readonly secret: Secret;
  readonly lockFor: (readers: readonly string[]) => Lock[];
}

/** What this browser has opened, by sealed text. */
const opened = new Map<string, Opened>();
let onOpened: (() => void) | undefined;

export const onSecretOpened = (listener: () => void): void => void (onOpened = listener);

/** A plan's actions, if they are open or this browser has unsealed them. */
export const actionsIn = (plan: { actions: readonly Action[] } | { sealed: Sealed }): readonly Action[] | undefined =>
  "actions" in plan ? plan.actions : opened.get(plan.sealed.text)?.secret.actions;

const gmKeys = (): string[] => game.users.filter(({ isGM }) => isGM).flatMap(publicKeysOf);

/** The keys of those who may read a fighter's secrets whatever the audience: the GMs and its owners. */
export const ownersKeys = (combat: Combat.Implementation, id: string): string[] => [
  ...gmKeys(),
  ...(combat.combatants.get(id)?.players ?? []).flatMap(publicKeysOf),
];

/** Seals a declaration to this browser, to every GM and to these users. */
export async function sealSecret(secret: Secret, readers: readonly User.Implementation[]): Promise<Sealed> {
  const { seal } = await import("./encryption.ts");
  const keys = new Set([ownKeys()?.publicKey, ...gmKeys(), ...readers.flatMap(publicKeysOf)]);
  return seal(
    JSON.stringify(secret),
    [...keys].filter((key) => key !== undefined),
  );
}

/** Null unless it was sealed to this browser and holds a well-formed declaration. */
export async function openSecret(sealed: Sealed): Promise<Secret | null> {
  const keys = ownKeys();
  const locks = sealed.locks.filter(({ to }) => to === keys?.publicKey);
  if (!keys || locks.length === 0) return null;
  const { unseal } = await import("./encryption.ts");
  if (!opened.has(sealed.text)) {
    const box = unseal(sealed, locks, keys.secretKey);
    const secret = v.safeParse(secretSchema, box?.content);
    if (!box || !secret.success) return null;
    opened.set(sealed.text, { secret: secret.output, lockFor: box.lockFor });
    onOpened?.();
  }
  return opened.get(sealed.text)?.secret ?? null;
}

function sealedPlans(combat: Combat.Implementation): [PlanKey, Sealed][] {
  const pages = fightData(combat).storedPages;
  return Object.keys(pages).flatMap((key): [PlanKey, Sealed][] => {
    const plan = key.startsWith("plan_") && readPage(pages, key as PlanKey);
    return plan && "sealed" in plan ? [[key as PlanKey, plan.sealed]] : [];
  });
}

/** Opens all of a fight's declarations that are sealed to this browser. */
export async function openSecrets(combat: Combat.Implementation): Promise<void> {
  for (const [, sealed] of sealedPlans(combat)) if (!opened.has(sealed.text)) await openSecret(sealed);
}

/** Forgets whatever no fight holds any more. */
export function forgetOldSecrets(): void {
  const held = new Set(game.combats.contents.flatMap(sealedPlans).map(([, { text }]) => text));
  for (const text of opened.keys()) if (!held.has(text)) opened.delete(text);
}

/** Locks for GMs' and owners' browsers that are newer than a declaration which this browser can open. */
export function missingLocks(combat: Combat.Implementation): { plan: PlanKey; fighter: string; locks: Lock[] }[] {
  return sealedPlans(combat).flatMap(([plan, { text, locks: held }]) => {
    const box = opened.get(text);
    if (!box) return [];
    const missing = ownersKeys(combat, box.secret.fighter).filter((key) => !held.some(({ to }) => to === key));
    const locks = missing.length > 0 ? box.lockFor(missing) : [];
    return locks.length > 0 ? [{ plan, fighter: box.secret.fighter, locks }] : [];
  });
}

/** A declaration that this browser sealed, with locks for any GM's browser that has joined since. */
export async function withGMLocks(sealed: Sealed): Promise<Sealed> {
  const missing = gmKeys().filter((key) => !sealed.locks.some(({ to }) => to === key));
  if (missing.length > 0) await openSecret(sealed);
  const added = missing.length > 0 && opened.get(sealed.text)?.lockFor(missing);
  return added ? { ...sealed, locks: [...sealed.locks, ...added] } : sealed;
}
