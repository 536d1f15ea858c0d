import { endsSentence, hasIdeographs } from '../../../core/cards/prose';
import type { Page, Segment } from './segments';

/** The style of a document's body text. */
export interface Body {
  readonly size: number;
  /** The distance from one baseline to the next. */
  readonly leading: number;
  readonly fonts: ReadonlySet<string>;
  readonly isMonospaced: boolean;
  readonly left: number;
  readonly right: number;
}

export function bodyOf(pages: readonly Page[]): Body {
  const segments = pages.flatMap((page) => page.segments);
  const lettersBy = <Key>(keysOf: (segment: Segment) => Iterable<Key>): [Key, number][] => {
    const letters = new Map<Key, number>();
    for (const each of segments)
      for (const key of keysOf(each)) letters.set(key, (letters.get(key) ?? 0) + each.text.length);
    return [...letters].sort((a, b) => b[1] - a[1]);
  };
  const fonts = lettersBy((each) => each.fonts);
  const size = lettersBy((each) => [each.size])[0]?.[0] ?? 0;
  const lineGaps = segments
    .flatMap((each, at) => (each.size === size ? [(segments[at + 1]?.y ?? 0) - each.y] : []))
    .filter((gap) => gap >= size)
    .sort((a, b) => a - b);
  const left = segments.reduce((least, each) => Math.min(least, each.left), Infinity);
  const right = segments.reduce((most, each) => Math.max(most, each.right), 0);
  // If no line has wrapped, the right margin cannot be measured and is assumed to mirror the left one.
  const mirrored = (pages[0]?.width ?? 0) - left;
  const wraps = segments.some(
    ({ right: end, text }, at) => end > right - size * 3 && isCut(text, segments[at + 1]?.text ?? ''),
  );
  return {
    size,
    leading: lineGaps[Math.floor(lineGaps.length / 8)] ?? size * 1.5,
    fonts: new Set(fonts.filter(([, letters]) => letters > (fonts[0]?.[1] ?? 0) * 0.4).map(([font]) => font)),
    isMonospaced: lettersBy((each) => [each.isMonospaced])[0]?.[0] ?? false,
    left,
    right: wraps || right > mirrored - size * 2 ? right : mirrored,
  };
}

/** Whether the line ends in the middle of a sentence that the next line continues. */
export function isCut(line: string, next: string): boolean {
  if (endsSentence(line)) return false;
  return (
    /^\p{Ll}/u.test(next) || (/[，。]/.test(line) && /\p{sc=Han}$/u.test(line.slice(-1)) && /^[^：]{1,12}。/.test(next))
  );
}

/** A PDF need not say which fonts are bold, so any font that the body text does not use counts as bold. */
export function standsOut({ fonts }: Segment, body: Body): boolean {
  return [...fonts].every((font) => !body.fonts.has(font));
}

/** Chinese fonts are all monospaced, so that alone does not mean code. */
export function isCode({ isMonospaced, text }: Segment, body: Body): boolean {
  return isMonospaced && !body.isMonospaced && !hasIdeographs(text);
}
