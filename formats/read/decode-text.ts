import { analyse } from 'chardet';
import { countMatches } from '../../core/text/count-matches';

const SAMPLE_BYTES = 65_536;
/** Below this many non-ASCII bytes, letter frequencies say too little to tell the East Asian code pages apart. */
const ENOUGH_TO_DETECT = 80;
const DETECTED_PAGES = new Set(['Big5', 'Shift_JIS', 'EUC-JP', 'EUC-KR', 'windows-1251']);

/** The text of a file in any ordinary encoding, without its byte-order mark. Line ends are left as they are. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  return wide ? decode(bytes, wide) : (strictly(bytes, 'utf-8') ?? decode(bytes, legacyEncodingOf(bytes)));
}

function decode(bytes: Uint8Array, encoding: string, fatal = false): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no curly quotes or dashes.
  const decoder = new TextDecoder(encoding, { fatal });
  return decoder.decode(bytes, { stream: encoding !== 'utf-8' }) + decoder.decode();
}

function strictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return decode(bytes, encoding, true);
  } catch {
    return undefined;
  }
}

/** By its mark or, without one, by the zero byte that UTF-16 puts beside every space and line end. */
function wideEncodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  let little = 0;
  let big = 0;
  const length = Math.min(bytes.length, SAMPLE_BYTES);
  for (let at = 0; at + 1 < length; at += 2) {
    if (bytes[at + 1] === 0 && isBlank(bytes[at])) little++;
    if (bytes[at] === 0 && isBlank(bytes[at + 1])) big++;
  }
  if (bytes.length % 2 === 1 || (little + big) * 1000 < length) return undefined;
  if (little > big * 2) return 'utf-16le';
  return big > little * 2 ? 'utf-16be' : undefined;
}

function isBlank(byte: number | undefined): boolean {
  return byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;
}

function legacyEncodingOf(bytes: Uint8Array): string {
  const lenient = decode(bytes, 'utf-8');
  const broken = countMatches(lenient, /\ufffd/g);
  const isMarked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (isMarked || countMatches(lenient, /[^\0-\x7f\ufffd]/g) > broken * 4) return 'utf-8';
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.subarray(first, first + SAMPLE_BYTES);
  if (sample.filter((byte) => byte > 0x7f).length >= ENOUGH_TO_DETECT) {
    const [best] = analyse(sample);
    if (best && best.confidence > 40 && DETECTED_PAGES.has(best.name)) return best.name;
  }
  return readsAsChinese(decode(bytes, 'gb18030')) ? 'gb18030' : 'windows-1252';
}

/** Western text read as GB18030 has broken pairs and lone ideographs inside its words; Chinese has runs of them. */
function readsAsChinese(text: string): boolean {
  const inRuns = countMatches(text, /[\u3000-\u9fff\uff00-\uffef](?=[\u3000-\u9fff\uff00-\uffef])/g);
  const broken = countMatches(text, /\ufffd/g);
  const inWords = countMatches(text, /(?<=[a-z])[^\0-\x7f]|[^\0-\x7f](?=[a-z])/gi);
  return broken + inWords === 0 || inRuns * 2 > inWords + broken * 8;
}
