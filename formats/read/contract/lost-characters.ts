const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Excel's plain "CSV" is saved in the system's code page, with a question mark for each character that it lacks. */
export function hasLostCharacters(original: string, cell: string): boolean {
  const kept = new Set(cell);
  const lost = [...original].filter((character) => character > '\x7f' && !kept.has(character)).length;
  return lost > 0 && count(cell, /[?\ufffd]/g) - count(original, /[?\ufffd]/g) >= lost;
}
