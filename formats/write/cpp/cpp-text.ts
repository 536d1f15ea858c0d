import type { CppValue } from '../../../core/contract/cpp-value';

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
  return lines.length === 1
    ? [`${opener} ${lines[0]} */`]
    : [opener, ...lines.map((line) => ` * ${line}`.trimEnd()), ' */'];
}

export function stringLiteral(text: string): string {
  return `"${oneLine(text).replace(/["\\]|(?<=\?)\?/g, '\\$&')}"`;
}

const ZEROS = new Map([
  ['bool', 'false'],
  ['FVector', 'FVector::ZeroVector'],
  ['FVector2D', 'FVector2D::ZeroVector'],
  ['FRotator', 'FRotator::ZeroRotator'],
  ['FLinearColor', 'FLinearColor::White'],
]);

/** Writes a property's initial value, or its type's zero. It is undefined if the type needs no initialiser. */
export function initialiser(type: string, value: CppValue['value'] | undefined): string | undefined {
  if (typeof value === 'string') return `${type === 'FText' ? 'INVTEXT' : 'TEXT'}(${stringLiteral(value)})`;
  if (typeof value === 'boolean' || /^u?int/.test(type)) return String(value ?? 0);
  if (type !== 'float' && type !== 'double') return /^E/.test(type) ? '{}' : ZEROS.get(type);
  return String(value ?? 0).replace(/^-?\d+$/, '$&.0') + (type === 'float' ? 'f' : '');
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
