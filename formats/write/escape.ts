const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Escapes text for an element's content or a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** Inline marks, GitHub's `$` for mathematics, and the characters that would start a link by themselves. */
const INLINE =
  /[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|(?<=\w)@(?=\w)|#(?=#*\s*$)/gi;
/** What would start a heading, a list or a rule at the start of a line. */
const BLOCK_START = /^[#+=-]|(?<=^\d+)[.)](?=\s|$)/;

/** Escapes text for a heading, a table cell, or any position after the start of a line. */
export function escapeInline(text: string): string {
  return text
    .replace(INLINE, '\\$&')
    .replace(/\r\n?|\n/g, '<br>')
    .replace(/^\s|\s$/g, (space) => `&#${space.charCodeAt(0)};`);
}

/** Escapes the start of a line of inline Markdown, so that it is parsed as a paragraph. */
export const asParagraph = (line: string): string => line.replace(BLOCK_START, '\\$&');

/** Escapes text for any position on one line of Markdown. */
export const escapeMarkdown = (text: string): string => asParagraph(escapeInline(text));
