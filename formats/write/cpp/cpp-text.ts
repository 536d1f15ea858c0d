const WIDTH = 110;

/** Control characters and bidirectional overrides could make a source file look different from what is compiled. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]/gu;

function oneLine(text: string): string {
  return text.replace(INVISIBLE, ' ').replace(/\s+/g, ' ').trim();
}

function wrapped(paragraph: string): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/**
 * Writes a comment that its text cannot close. It is a block comment, since a trailing `\` would extend a line comment
 * to the next line.
 */
export function comment(paragraphs: readonly string[], opener: '/**' | '/*' = '/**'): string[] {
  const lines = paragraphs.flatMap((each) => wrapped(oneLine(each).replace(/\*(?=\/)|\/(?=\*)|\?(?=\?\/)/g, '$& ')));
  return lines.length === 1 ? [`${opener} ${lines[0]} */`] : [opener, ...lines.map((line) => ` * ${line}`), ' */'];
}

export function stringLiteral(text: string): string {
  return `"${oneLine(text).replace(/["\\]|(?<=\?)\?/g, '\\$&')}"`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `\t${line}`);
}

export function braced(head: string, lines: readonly string[]): string[] {
  return [head, '{', ...indented(lines), '}'];
}

/** Joins the non-empty groups with a blank line between them. */
export function spaced(groups: readonly (readonly string[])[]): string[] {
  return groups.filter(({ length }) => length > 0).flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}
