/**
 * Matches what is syntax to Mermaid 10, 11 or 13, or to the Markdown and HTML in their labels. Other punctuation is
 * left alone, since people read the source too. `ﬂ` and `¶` are Mermaid's own placeholders.
 */
const MEANINGFUL =
  /["#$&*;<>@[\\\]^`{|}~ﬂ¶]|%(?=%)|(?<=%)%|^[-+=]|(?<=-)-|:(?! )|(?<![A-Za-z\d])_|_(?![A-Za-z\d])|(?<=^\d+)[.)]|(?<=www)\.|d(?=irection)/gi;
const MEANINGFUL_UNQUOTED = /[():]/g;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]/gu;

/** Mermaid does not accept an empty label. */
const BLANK = '#160;';

const entity = (character: string): string => `#${character.codePointAt(0)};`;

function escapedLines(text: string): string[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim())
    .filter((line) => line !== '')
    .map((line) => line.replace(MEANINGFUL, entity));
  return lines.length > 0 ? lines : [BLANK];
}

/** Escapes and quotes a label. */
export function quoted(text: string): string {
  return `"${escapedLines(text).join('\n')}"`;
}

/** A quoted label whose first line is bold. */
export function titled(title: string, ...lines: string[]): string {
  return `"${[`<b>${escapedLines(title).join(' ')}</b>`, ...lines.flatMap(escapedLines)].join('\n')}"`;
}

/**
 * Escapes text where Mermaid allows no quotes: in a message, a note, a transition or a class member. A class member
 * cannot have line breaks.
 */
export function unquoted(text: string, lineBreak: '<br>' | ' ' = '<br>'): string {
  return escapedLines(text).join(lineBreak).replace(MEANINGFUL_UNQUOTED, entity);
}
