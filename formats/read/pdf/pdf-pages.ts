import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { DOCUMENT_LIMITS } from '../../../core/import/limits';
import { message } from '../../../messages/translator';
import { UserError } from '../../../messages/user-error';
import type { NamedBytes } from '../../../schemas/files';
import { cleanText, typedMarkerOf } from '../outline/text-lines';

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
  /** It is in one of the two columns of a page, and so in no table. */
  readonly isInColumn?: boolean;
}

export interface PdfPage {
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
function segmentsOf(items: readonly PlacedText[]): Segment[] {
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

/** Without these tables, Chinese text in a font that the file does not embed reads as nothing. Each is its own chunk. */
const CMAPS = import.meta.glob<string>('../../../node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?url&inline',
  import: 'default',
  exhaustive: true,
});

class BundledData {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const load = Object.entries(CMAPS).find(([path]) => path.endsWith(`/${filename}`))?.[1];
    if (!load) throw new Error(`${filename} is not bundled.`);
    const url = await load();
    return Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  }
}

/** pdf.js runs in this thread, which in the app is a worker already. It draws nothing, so it needs no canvas. */
async function loadPdfJs(): Promise<typeof import('pdfjs-dist/legacy/build/pdf.mjs')> {
  const { warn } = console;
  if (!('DOMMatrix' in globalThis)) Object.assign(globalThis, { DOMMatrix: class {} });
  // pdf.js warns about the missing canvas while it loads, before its verbosity can be set.
  console.warn = () => undefined;
  try {
    await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
    return await import('pdfjs-dist/legacy/build/pdf.mjs');
  } finally {
    console.warn = warn;
  }
}

/** Extracts each page's text with its position. Throws if the file is encrypted or damaged. */
export async function pdfPages({ name, bytes }: NamedBytes, onProgress: (share: number) => void): Promise<PdfPage[]> {
  const { getDocument, Util } = await loadPdfJs();
  const task = getDocument({
    data: new Uint8Array(bytes),
    BinaryDataFactory: BundledData,
    useWorkerFetch: false,
    useSystemFonts: false,
    disableFontFace: true,
    isEvalSupported: false,
    verbosity: 0,
  });
  try {
    const document = await task.promise;
    if (document.numPages > DOCUMENT_LIMITS.pages)
      throw new UserError(message('import.too-many-pages', { name, most: DOCUMENT_LIMITS.pages }));
    const pages: PdfPage[] = [];
    for (let number = 1; number <= document.numPages; number++) {
      const page = await document.getPage(number);
      const { width, height, transform } = page.getViewport({ scale: 1 });
      const { items, styles } = await page.getTextContent();
      const placed = items
        .filter((item): item is TextItem => 'str' in item)
        .map((item) => ({
          ...item,
          transform: Util.transform(transform, item.transform),
          isMonospaced: styles[item.fontName]?.fontFamily === 'monospace',
        }));
      pages.push({ width, height, segments: segmentsOf(placed) });
      page.cleanup();
      onProgress(number / document.numPages);
    }
    return pages;
  } catch (error) {
    if (error instanceof UserError) throw error;
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw new UserError(message(isLocked ? 'import.encrypted' : 'import.damaged', { name }));
  } finally {
    await task.destroy();
  }
}
