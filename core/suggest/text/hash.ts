/** Thirty bits, so that a hash stays a small integer and makes a cheap key. */
const MASK = 0x3fffffff;
export const HASH_COUNT = MASK + 1;

/** FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 30)) & MASK;
}

/** The order of the two hashes matters. */
export function combineHashes(first: number, second: number): number {
  const mixed = Math.imul(first ^ (first >>> 15), 0x85ebca6b) + Math.imul(second + 1, 0xc2b2ae35);
  return (mixed ^ (mixed >>> 13)) & MASK;
}
