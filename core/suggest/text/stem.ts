/** Words that mean something else without their ending. */
const WHOLE = new Set(
  `setting rating building ending lighting marketing binding mapping warning standing training opening fishing
  pacing listing gaming evening during fed speed bleed need feed seed red united hundred news its this has was does as is`.split(
    /\s+/,
  ),
);

function singular(word: string): string {
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.length > 3 && /[^su]s$/.test(word) ? word.slice(0, -1) : word;
}

/** One form for "capture", "captures", "captured" and "capturing". It need not be a word. */
export function stem(word: string): string {
  if (WHOLE.has(word)) return word;
  const one = singular(word);
  if (WHOLE.has(one) || one.length < 4) return one;
  if (one.endsWith('ied')) return one.length > 4 ? `${one.slice(0, -3)}y` : one.slice(0, -1);
  if (one.endsWith('e')) return one.slice(0, -1);
  const bare = one.slice(0, one.endsWith('ing') ? -3 : one.endsWith('ed') ? -2 : undefined);
  if (bare === one || !/[aeiouy]/.test(bare)) return one;
  if (bare.length === 2) return `${bare}e`;
  return bare.length > 3 && /([^lsfz])\1$/.test(bare) ? bare.slice(0, -1) : bare;
}
