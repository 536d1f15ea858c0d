/** What a terminal obeys instead of showing: controls but for tab and line feed, and the marks that reverse text. */
const OBEYED = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** The text with each such character spelt as JSON spells it, so that JSON stays the same value. */
export function harmless(text: string): string {
  return text.replace(OBEYED, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A user's text inside a line of output, where a line break would let it pass for a line of Septet's own. */
export function oneLine(text: string): string {
  return text.replace(/[\r\n\u2028\u2029]+/g, ' ');
}
