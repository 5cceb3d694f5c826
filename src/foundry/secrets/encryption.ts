// Sealed boxes, in plain JavaScript: many tables run on HTTP, where the browser offers no cryptography of its own.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { base64, utf8 } from "@scure/base";
import type { Lock, Sealed } from "../data/pages.ts";

/** Every declaration of ordinary length seals to this many bytes, so its size gives nothing away. */
const BLOCK = 2048;

const cipher = managedNonce(xchacha20poly1305);

export const newSecretKey = (): string => base64.encode(x25519.utils.randomSecretKey());

/** `getPublicKey` gives the same, but first holds the page up to build tables that a few keys never repay. */
export const publicKeyOf = (secretKey: string): string =>
  base64.encode(x25519.scalarMult(base64.decode(secretKey), x25519.GuBytes));

function lockCipher(secretKey: string, otherKey: string, { to, from }: Omit<Lock, "key">) {
  const shared = x25519.getSharedSecret(base64.decode(secretKey), base64.decode(otherKey));
  return cipher(hkdf(sha256, shared, concatBytes(base64.decode(to), base64.decode(from)), undefined, 32));
}

/** Locks a key for each reader. Users publish their own keys, so a broken one costs only its owner the reading. */
function locksFor(key: Uint8Array, readers: readonly string[]): Lock[] {
  const passing = newSecretKey();
  const from = publicKeyOf(passing);
  return readers.flatMap((to) => {
    try {
      return [{ to, from, key: base64.encode(lockCipher(passing, to, { to, from }).encrypt(key)) }];
    } catch {
      return [];
    }
  });
}

/** Seals JSON text so that only the holders of these public keys can read it. */
export function seal(json: string, readers: readonly string[]): Sealed {
  const bytes = utf8.decode(json);
  const padded = new Uint8Array(Math.ceil(bytes.length / BLOCK) * BLOCK).fill(" ".charCodeAt(0));
  padded.set(bytes);
  const key = randomBytes(32);
  const text = base64.encode(cipher(key).encrypt(padded));
  return { digest: base64.encode(sha256(key)), text, locks: locksFor(key, readers) };
}

/** Opens a box with the first of these locks that fits. The result can let more readers in. */
export function unseal({ digest, text }: Sealed, locks: readonly Lock[], secretKey: string) {
  for (const lock of locks) {
    try {
      const key = lockCipher(secretKey, lock.from, lock).decrypt(base64.decode(lock.key));
      if (base64.encode(sha256(key)) !== digest) continue;
      const content: unknown = JSON.parse(utf8.encode(cipher(key).decrypt(base64.decode(text))));
      return { content, lockFor: (readers: readonly string[]) => locksFor(key, readers) };
    } catch {
      // A lock that does not fit is the same as none.
    }
  }
  return null;
}
