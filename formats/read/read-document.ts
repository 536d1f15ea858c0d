import type { Outline } from '../../core/cards/draft';
import { LIMITS } from '../../core/cards/limits';
import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import type { Encoding } from '../../schemas/encoding';
import type { NamedBytes } from '../../schemas/named-bytes';
import { type DecodedText, decodeText } from './decode-text';
import { extensionOf, type Format, formatNamed } from './format';
import { withoutFrontMatter } from './front-matter';
import { linesOf } from './outline/clean-text';
import { checkLength, outlineOf } from './outline/outline-of';
import type { Piece } from './outline/piece';
import { readText } from './read-text';
import { binaryFormatOf, isText, textFormatOf, WEB_ARCHIVE } from './sniff';
import { pageOfArchive } from './web-archive';

type OnProgress = (share: number) => void;

const BINARY: readonly (Format | undefined)[] = ['docx', 'xlsx', 'pdf'];

/**
 * Reads a design document in any supported format. If it cannot, it throws a `UserError` that names the file and the
 * cause.
 */
export async function readDocument(file: NamedBytes, onProgress: OnProgress = () => undefined): Promise<Outline> {
  const { name } = file;
  const binary = binaryFormatOf(file);
  const { format, pieces, encoding } = binary
    ? { format: binary, encoding: undefined, pieces: await binaryPieces(file, binary, onProgress) }
    : await textPieces(file);
  const outline = outlineOf(name, pieces);
  if (outline.blocks.length === 0) {
    const hasPictures = outline.leftOut.some(({ reason }) => reason === 'image');
    throw new Refusal(message(hasPictures ? 'import.scanned' : 'import.empty', { name }));
  }
  const isMislabelled = (binary || format === 'html') && extensionOf(name) !== '' && formatNamed(name) !== format;
  return { ...outline, encoding, notices: isMislabelled ? [message('import.read-as', { name, format })] : [] };
}

async function binaryPieces(
  file: NamedBytes,
  format: 'docx' | 'xlsx' | 'pdf',
  onProgress: OnProgress,
): Promise<Piece[]> {
  switch (format) {
    case 'docx':
      return (await import('./read-docx')).readDocx(file);
    case 'xlsx':
      return (await import('./read-xlsx')).readXlsx(file);
    case 'pdf':
      return (await import('./pdf/read-pdf')).readPdf(file, onProgress);
  }
}

async function textPieces(file: NamedBytes): Promise<{ format: Format; encoding: Encoding; pieces: Piece[] }> {
  const { name } = file;
  const { text, encoding } = await textOf(file);
  const format = textFormatOf(name, text);
  const named = formatNamed(name);
  if (named && BINARY.includes(named)) throw new Refusal(message('import.mislabelled', { name, named, format }));
  if (format === 'html') {
    const contents = WEB_ARCHIVE.test(text.slice(0, 4096)) ? pageOfArchive(text) : text;
    const page =
      typeof contents === 'string' ? { text: contents, encoding } : await decodeText(contents, file.encoding);
    checkLength(name, page.text.match(/<(?:p|li|tr)[ >]/gi)?.length ?? 0);
    return { format, encoding: page.encoding, pieces: (await import('./read-html')).readHtml(page.text, name) };
  }
  checkLength(name, text.match(/\S.*/g)?.length ?? 0);
  if (format === 'csv') {
    const rows = (await import('./csv-rows')).csvRows(text, name).filter((cells) => cells.some(Boolean));
    return { format, encoding, pieces: [{ type: 'grid', rows: rows.map((cells) => ({ cells })), isSheet: true }] };
  }
  const { body, pieces } = withoutFrontMatter(text);
  const read = format === 'markdown' ? (await import('./read-markdown')).readMarkdown(body, name) : readText(body);
  return { format, encoding, pieces: [...pieces, ...read] };
}

async function textOf({ name, bytes, encoding: chosen }: NamedBytes): Promise<DecodedText> {
  const named = formatNamed(name);
  const megabytes = named === 'html' || extensionOf(name) === 'doc' ? LIMITS.markupMegabytes : LIMITS.textMegabytes;
  if (bytes.length > megabytes * 2 ** 20) throw new Refusal(message('import.too-large', { name, megabytes }));
  const { text, encoding } = await decodeText(bytes, chosen);
  if (!/[^\s,;]/.test(text)) throw new Refusal(message('import.empty', { name }));
  if (chosen && !isText(text)) throw new Refusal(message('import.wrong-encoding', { name, encoding }));
  if (!isText(text) || /^\0+$/.test(text))
    throw new Refusal(message(BINARY.includes(named) ? 'import.damaged' : 'import.not-text', { name }));
  if (/^\s*\{/.test(text) && /"septet"\s*:/.test(text)) throw new Refusal(message('import.is-project', { name }));
  return { text: linesOf(text).join('\n'), encoding };
}
