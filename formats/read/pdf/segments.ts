import { cleanText } from '../outline/clean-text';
import { typedMarkerOf } from '../outline/typed-marker';

/**
 * A stretch of text on one baseline, with no wide gap in it. Positions are in points from the page's top left corner.
 */
export interface Segment {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
  readonly fonts: ReadonlySet<string>;
  readonly isMonospaced: boolean;
}

export interface Page {
  readonly width: number;
  readonly height: number;
  /** In drawing order, which is nearly always the reading order. */
  readonly segments: readonly Segment[];
}

interface PlacedText {
  readonly str: string;
  readonly width: number;
  readonly transform: readonly number[];
  readonly fontName: string;
  readonly isMonospaced: boolean;
}

/** Multiples of the font size. */
const WORD_GAP = 0.15;
const COLUMN_GAP = 0.9;

const NARROW_COLUMN_GAP = 0.35;

/**
 * A full cell may almost touch the next one, so a first pass finds where the columns start from the gaps in other rows.
 */
export function segmentsOf(items: readonly PlacedText[]): Segment[] {
  const loose = segmentsAt(items, new Set());
  const later = loose.filter(({ left }, at) => left > (loose[at - 1]?.right ?? Infinity));
  return segmentsAt(items, new Set(later.map(({ left }) => Math.round(left))));
}

function segmentsAt(items: readonly PlacedText[], columns: ReadonlySet<number>): Segment[] {
  const segments: ({ -readonly [Key in keyof Segment]: Segment[Key] } & { fonts: Set<string> })[] = [];
  for (const item of items) {
    const { str, width, transform, fontName } = item;
    // A diagram's arrows and lines come from whichever font has them.
    const isMonospaced = item.isMonospaced || /^[\u2190-\u21ff\u2500-\u257f ]+$/.test(str);
    const [along = 0, across = 0, , height = 0, left = 0, y = 0] = transform;
    const size = Math.round(Math.abs(height) * 2) / 2;
    // Slanted text is a watermark.
    if (!str.trim() || Math.abs(across) > Math.abs(along) * 0.2) continue;
    const last = segments.at(-1);
    const gap = last ? (left - last.right) / size : 0;
    const isAfterMarker = !!last && last.text.length < 9 && typedMarkerOf(`${last.text.trim()} X`)?.rest === 'X';
    const isOnLine = last && Math.abs(last.y - y) < Math.max(size, last.size) * 0.5 && gap > -1;
    if (
      last &&
      isOnLine &&
      (gap < (columns.has(Math.round(left)) ? NARROW_COLUMN_GAP : COLUMN_GAP) || (isAfterMarker && gap < 4))
    ) {
      const isChinese = /[\u3000-\u9fff\uff00-\uffef]{2}/.test(last.text.slice(-1) + str.charAt(0));
      last.text += gap > WORD_GAP && !isChinese ? ` ${str}` : str;
      last.right = left + width;
      last.size = isAfterMarker ? size : Math.max(last.size, size);
      if (isAfterMarker) last.fonts.clear();
      last.fonts.add(fontName);
      last.isMonospaced &&= isMonospaced;
    } else segments.push({ text: str, left, right: left + width, y, size, fonts: new Set([fontName]), isMonospaced });
  }
  return segments.map((segment) => ({ ...segment, text: cleanText(plainCharacters(segment.text)) }));
}

/** These radicals have no Unicode normalisation, or one that is not the simplified character. */
const RADICALS = '⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⼾';
const CHARACTERS = '民西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟户';

/** Some fonts map a common character to its look-alike among the radicals, which no search would find. */
function plainCharacters(text: string): string {
  return text.replace(
    /[\u2e80-\u2fdf\ufb00-\ufb06]/g,
    (character) => CHARACTERS[RADICALS.indexOf(character)] ?? character.normalize('NFKC'),
  );
}
