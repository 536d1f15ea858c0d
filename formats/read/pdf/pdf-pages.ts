import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { LIMITS } from '../../../core/cards/limits';
import { Refusal } from '../../../messages/refusal';
import { message } from '../../../messages/translator';
import type { NamedBytes } from '../../../schemas/named-bytes';
import { type Page, segmentsOf } from './segments';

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
export async function pdfPages({ name, bytes }: NamedBytes, onProgress: (share: number) => void): Promise<Page[]> {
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
    if (document.numPages > LIMITS.pages)
      throw new Refusal(message('import.too-many-pages', { name, most: LIMITS.pages }));
    const pages: Page[] = [];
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
    if (error instanceof Refusal) throw error;
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw new Refusal(message(isLocked ? 'import.encrypted' : 'import.damaged', { name }));
  } finally {
    await task.destroy();
  }
}
