// Each browser keeps a secret key for its user, and publishes the public one on that User.
import * as v from "valibot";

/** How many of one user's browsers can read new secrets. */
const BROWSERS = 4;

interface KeyPair {
  readonly secretKey: string;
  readonly publicKey: string;
}

const storedKeys = v.array(v.pipe(v.string(), v.length(44)));

export function publicKeysOf(user: User.Implementation): string[] {
  const keys = user.getFlag("fray", "keys");
  return v.is(storedKeys, keys) ? keys.slice(-BROWSERS) : [];
}

export function ownKeys(): KeyPair | null {
  const [secretKey, publicKey] = game.settings.get("fray", "secretKeys")[game.user.id]?.split(" ") ?? [];
  return secretKey && publicKey ? { secretKey, publicKey } : null;
}

/** Makes this browser's keys on its first visit, and sees that the public one is published. */
export async function publishKey(): Promise<void> {
  let publicKey = ownKeys()?.publicKey;
  if (!publicKey) {
    const { newSecretKey, publicKeyOf } = await import("./encryption.ts");
    const secretKey = newSecretKey();
    publicKey = publicKeyOf(secretKey);
    const stored = game.settings.get("fray", "secretKeys");
    await game.settings.set("fray", "secretKeys", { ...stored, [game.user.id]: `${secretKey} ${publicKey}` });
  }
  const published = publicKeysOf(game.user);
  if (!published.includes(publicKey))
    await game.user.setFlag("fray", "keys", [...published, publicKey].slice(-BROWSERS));
}
