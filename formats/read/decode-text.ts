import type { Encoding } from '../../schemas/encoding';

export interface DecodedText {
  /** Without a byte-order mark. Line ends are left as they are. */
  readonly text: string;
  readonly encoding: Encoding;
}

/** The answers that the detector may give, by its own names for them. */
const DETECTABLE: Readonly<Record<string, Encoding>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  cp949: 'euc-kr',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
};

/** A file's text, in the encoding that the user chose or else the one that the detector finds. */
export async function decodeText(bytes: Uint8Array, chosen?: Encoding): Promise<DecodedText> {
  const encoding = chosen ?? (await detectEncoding(bytes));
  return { text: decode(bytes, encoding), encoding };
}

async function detectEncoding(bytes: Uint8Array): Promise<Encoding> {
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, {
    // The default is to look at the first 200 kB only.
    maxBytes: Math.max(1, bytes.length),
    includeEncodings: Object.keys(DETECTABLE),
    compatNames: false,
  });
  // The detector has one name for both byte-order marks of UTF-16, and none for what it takes for binary data.
  if (encoding === 'utf-16' && bytes[0] === 0xfe) return 'utf-16be';
  return DETECTABLE[encoding ?? ''] ?? 'utf-8';
}

function decode(bytes: Uint8Array, encoding: Encoding): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no curly quotes or dashes.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: encoding !== 'utf-8' }) + decoder.decode();
}
