import { cleanText } from '../outline/clean-text';
import { typedMarkerOf } from '../outline/typed-marker';

/** A stretch of text on one baseline, with no wide gap in it. Points, from the page's top left corner. */
export interface Segment {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
  readonly fonts: ReadonlySet<string>;
}

export interface Page {
  readonly width: number;
  readonly height: number;
  /** In the order in which they were drawn, which is nearly always the order of reading. */
  readonly segments: readonly Segment[];
}

interface PlacedText {
  readonly str: string;
  readonly width: number;
  readonly transform: readonly number[];
  readonly fontName: string;
}

/** In units of the type's size. */
const WORD_GAP = 0.15;
const COLUMN_GAP = 0.9;

export function segmentsOf(items: readonly PlacedText[]): Segment[] {
  const segments: { text: string; left: number; right: number; y: number; size: number; fonts: Set<string> }[] = [];
  for (const { str, width, transform, fontName } of items) {
    const [along = 0, across = 0, , height = 0, left = 0, y = 0] = transform;
    const size = Math.round(Math.abs(height) * 2) / 2;
    // Slanted text is a watermark.
    if (!str.trim() || Math.abs(across) > Math.abs(along) * 0.2) continue;
    const last = segments.at(-1);
    const gap = last ? (left - last.right) / size : 0;
    const isAfterMarker = !!last && last.text.length < 9 && typedMarkerOf(`${last.text.trim()} X`)?.rest === 'X';
    const isOnLine = last && Math.abs(last.y - y) < Math.max(size, last.size) * 0.5 && gap > -1;
    if (last && isOnLine && (gap < COLUMN_GAP || (isAfterMarker && gap < 4))) {
      const isChinese = /[\u3000-\u9fff\uff00-\uffef]{2}/.test(last.text.slice(-1) + str.charAt(0));
      last.text += gap > WORD_GAP && !isChinese ? ` ${str}` : str;
      last.right = left + width;
      last.size = isAfterMarker ? size : Math.max(last.size, size);
      if (isAfterMarker) last.fonts.clear();
      last.fonts.add(fontName);
    } else segments.push({ text: str, left, right: left + width, y, size, fonts: new Set([fontName]) });
  }
  return segments.map((segment) => ({ ...segment, text: cleanText(plainCharacters(segment.text)) }));
}

/** Some fonts map a common character to its look-alike among the radicals, which no search would find. */
function plainCharacters(text: string): string {
  return text.replace(/[\u2e80-\u2fdf\ufb00-\ufb06]/g, (character) => character.normalize('NFKC'));
}
