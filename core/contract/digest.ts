import { hashOf } from '../suggest/text/hash';

export const DIGEST_LENGTH = 6;

/** A short hash of the text. It detects edits, but it is not cryptographic. */
export function digestOf(text: string): string {
  return hashOf(text).toString(36).padStart(DIGEST_LENGTH, '0');
}
