const BULLET = /^(?:[-*+–—o] |[•◦▪▫■□●○◆◇►▶➢➤‣⁃·※§\ue000-\uf8ff] ?|-(?=\p{sc=Han}))/u;
const NUMBER =
  /^(?:\d{1,3}[.)] |\d{1,3}[.．](?=\p{L})|\d{1,3}[)）、] ?|[(（](?:\d{1,3}|[a-z]|[一二三四五六七八九十]{1,3})[)）] ?|[a-z][.)] (?!g\.)|[a-z]）|[A-H][.)] |[ivx]{2,4}[.)] |[①-⑳] ?|[一二三四五六七八九十]{1,3}、)/u;
/** `3.1 Scoring` is numbered; `2.5 s to respawn` and `1.5倍伤害` are not. */
const OUTLINE_NUMBER =
  /^\d{1,2}(?:\.\d{1,2})+(?:\. | (?=\p{Lu}(?:\p{Ll}{2}| |\p{Lu}{2}))| ?(?![秒米倍分小个点格度])(?=\p{sc=Han}))/u;
const CHECKBOX = /^(?:\[[ xX]?\] |[☐☑☒✅✔✓]\ufe0f? ?)/;

/**
 * Splits a typed list marker from the rest of the line. The marker is normalised, so that it is the same for every item
 * of a list.
 */
export function typedMarkerOf(line: string): { marker: string; rest: string } | undefined {
  const typed = (OUTLINE_NUMBER.exec(line) ?? NUMBER.exec(line) ?? BULLET.exec(line))?.[0];
  const rest = line.slice(typed?.length ?? 0).replace(CHECKBOX, '');
  if (rest === line) return undefined;
  const marker = (typed?.trim() ?? '☐')
    .replace(/\d+|[①-⑳]/g, '1')
    .replace(/[a-z]+/, 'a')
    .replace(/[A-H]/, 'A')
    .replace(/[一二三四五六七八九十]+/, '一')
    .replace(/^[-*+]$/, '•');
  return { marker, rest };
}

export function isNumbered(marker: string | undefined): boolean {
  return marker !== undefined && /[1A一]/.test(marker);
}
