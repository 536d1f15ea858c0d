import { hashOf } from '../suggest/text/hash';

export const DIGEST_LENGTH = 6;

/** A short mark that changes when the text does. It notices edits; it is no proof against forgery. */
export function digestOf(text: string): string {
  return hashOf(text).toString(36).padStart(DIGEST_LENGTH, '0');
}
