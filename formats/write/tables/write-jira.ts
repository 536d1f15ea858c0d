import { type ReportBlock, type ReportLine, type Span, textOfSpan } from './report';

/** Jira's default limit on a text field. */
export const MAX_DESCRIPTION_LENGTH = 32_767;

/**
 * Matches wiki markup, and one character of an emoticon such as `(y)`, `:)` or `:D`. A hyphen or an underscore inside a word
 * marks nothing.
 */
const MARKUP =
  /[\\*{}[\]|^~+!#]|&(?=#?\w+;)|(?<![a-z\d])[-_]|[-_](?![a-z\d])|\?(?=\?)|\((?=(?:[ynix/?]|on|off|flag(?:off)?)\))|(?<=[:;])[()]|:(?=[dp]\b)/gi;

/** These have no escape of their own: two backslashes are a line break. */
const ENTITIES = new Map([
  ['\\', '&#92;'],
  ['&', '&amp;'],
  [':', '&#58;'],
]);

function escapeJira(text: string): string {
  return text.replace(/\s+/g, ' ').replace(MARKUP, (mark) => ENTITIES.get(mark) ?? `\\${mark}`);
}

const isCode = (span: Span): boolean =>
  typeof span !== 'string' && span.style === 'code' && /^\S(?:.*\S)?$/s.test(span.text);

/** The text between code spans is escaped as a whole, since markup can form across the spans that it is made of. */
function lineOf(line: ReportLine): string {
  let written = '';
  let plain = '';
  for (const span of line) {
    if (isCode(span)) written += `${escapeJira(plain)}{{${escapeJira(textOfSpan(span))}}}`;
    plain = isCode(span) ? '' : plain + textOfSpan(span);
  }
  // `h1.` and `bq.` are markup only at the start of a line.
  return (written + escapeJira(plain)).replace(/^(\s*(?:h\d|bq))\./, '$1&#46;');
}

export type TicketBlock = Extract<ReportBlock, { type: 'paragraph' | 'subheading' | 'list' }>;

function linesOf(block: TicketBlock): string[] {
  switch (block.type) {
    case 'paragraph':
      return [lineOf(block.line), ''];
    case 'subheading':
      return [`h3. ${escapeJira(block.text)}`];
    case 'list':
      return [...block.lines.map((line) => `* ${lineOf(line)}`), ''];
  }
}

/** Writes a description in Jira's wiki markup. One that is too long for Jira ends in `cutNote`. */
export function writeJira(blocks: readonly TicketBlock[], cutNote: string): string {
  const whole = blocks.flatMap(linesOf).join('\n').trimEnd();
  if (whole.length < MAX_DESCRIPTION_LENGTH) return whole;
  const end = whole.lastIndexOf('\n', MAX_DESCRIPTION_LENGTH - cutNote.length - 4);
  return `${whole.slice(0, Math.max(0, end))}\n\n${cutNote}`;
}
