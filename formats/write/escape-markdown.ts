/** Inline marks, GitHub's `$` for mathematics, and the characters that would start a link by themselves. */
const INLINE =
  /[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|(?<=\w)@(?=\w)|#(?=#*\s*$)/gi;
/** What would start a heading, a list or a rule at the start of a line. */
const BLOCK_START = /^[#+=-]|(?<=^\d+)[.)](?=\s|$)/;

/** Text that stays text on one line of Markdown: in a paragraph, a heading, a list item or a table's cell. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(INLINE, '\\$&')
    .replace(BLOCK_START, '\\$&')
    .replace(/\r\n?|\n/g, '<br>')
    .replace(/^\s|\s$/g, (space) => `&#${space.charCodeAt(0)};`);
}
