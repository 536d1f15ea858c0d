/** Normalises text to NFC, removes ANSI colour codes and invisible characters, and collapses whitespace. */
export function cleanText(text: string): string {
  return text
    .replace(/[\s\u0085]+/g, ' ')
    .replace(/\p{Cc}\[[\d;]*m|[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/gu, '')
    .replace(/ {2,}/g, ' ')
    .normalize('NFC')
    .trim();
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\r\n\v\f\u0085\u2028\u2029]/);
}

/** A cell keeps its line breaks. */
export function cleanCell(text: string): string {
  return linesOf(text).map(cleanText).filter(Boolean).join('\n');
}
