import { countMatches } from '../../../core/text/count-matches';

/** Excel's plain "CSV" is saved in the system's code page, with a question mark for each character that it lacks. */
export function hasLostCharacters(original: string, cell: string): boolean {
  const kept = new Set(cell);
  const lost = [...original].filter((character) => character > '\x7f' && !kept.has(character)).length;
  return lost > 0 && countMatches(cell, /[?\ufffd]/g) - countMatches(original, /[?\ufffd]/g) >= lost;
}
