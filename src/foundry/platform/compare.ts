// Tells whether plain data has changed.

export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

const START = 0x811c9dc5;

/** One round of FNV-1a, with the high bits folded back so that sums of hashes do not cancel. */
function mix(hash: number, part: number): number {
  const product = Math.imul(hash ^ part, 0x01000193);
  return product ^ (product >>> 15);
}

function hashOfText(text: string): number {
  let hash = START;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** The same few keys come up in every profile. */
const keyHashes = new Map<string, number>();

function hashOfKey(key: string): number {
  let hash = keyHashes.get(key);
  if (hash === undefined) keyHashes.set(key, (hash = hashOfText(key) + 1));
  return hash;
}

/** A 32-bit hash of plain data: enough to notice an edit without storing a second copy. Key order does not count. */
export function fingerprint(data: unknown): number {
  if (typeof data !== "object" || data === null) return hashOfText(String(data));
  let hash = START;
  if (Array.isArray(data)) for (const item of data) hash = mix(hash, fingerprint(item));
  else for (const key in data) hash = (hash + mix(hashOfKey(key), fingerprint(data[key as never]))) | 0;
  return hash;
}
