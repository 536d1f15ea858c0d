import type { Outline } from '../../core/import/draft';
import { emptyTextColumns } from '../../core/import/drafting/tables';
import { DOCUMENT_LIMITS } from '../../core/import/limits';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Encoding } from '../../schemas/encoding';
import type { NamedBytes } from '../../schemas/files';
import type { Project } from '../../schemas/project';
import type { ContractEdits } from '../sheet/contract-edits';
import { csvRows } from './csv-rows';
import { type DecodedText, decodeText } from './decode-text';
import { binaryFormatOf, isText, textFormatOf, WEB_ARCHIVE } from './detect-format';
import { type DocumentFormat, extensionOf, formatOfFileName } from './format';
import { markdownOfWiki } from './markup/wiki-markup';
import { checkLength, outlineOf } from './outline/outline-of';
import type { Piece } from './outline/piece';
import { linesOf } from './outline/text-lines';
import { readText } from './read-text';

type OnProgress = (share: number) => void;

const BINARY: readonly (DocumentFormat | undefined)[] = ['docx', 'xlsx', 'pdf'];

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
    throw new UserError(message(hasPictures ? 'import.scanned' : 'import.empty', { name }));
  }
  const isMislabelled = (binary || format === 'html') && extensionOf(name) !== '' && formatOfFileName(name) !== format;
  const notices = [
    ...(isMislabelled ? [message('import.read-as', { name, format })] : []),
    ...emptyTextColumns(outline.blocks).map((header) => message('import.empty-column', { name, header })),
  ];
  return { ...outline, encoding, notices };
}

async function binaryPieces(
  file: NamedBytes,
  format: 'docx' | 'xlsx' | 'pdf',
  onProgress: OnProgress,
): Promise<Piece[]> {
  switch (format) {
    case 'docx':
      return (await import('./office/read-docx')).readDocx(file);
    case 'xlsx':
      return (await import('./office/read-xlsx')).readXlsx(file);
    case 'pdf':
      return (await import('./pdf/read-pdf')).readPdf(file, onProgress);
  }
}

async function textPieces(file: NamedBytes): Promise<{ format: DocumentFormat; encoding: Encoding; pieces: Piece[] }> {
  const { name } = file;
  const { text, encoding } = await textOf(file);
  const format = textFormatOf(name, text);
  const named = formatOfFileName(name);
  if (named && BINARY.includes(named)) throw new UserError(message('import.mislabelled', { name, named, format }));
  if (format === 'html') {
    const contents = WEB_ARCHIVE.test(text.slice(0, 4096)) ? pageOfArchive(text) : text;
    const page =
      typeof contents === 'string' ? { text: contents, encoding } : await decodeText(contents, file.encoding);
    checkLength(name, page.text.match(/<(?:p|li|tr)[ >]/gi)?.length ?? 0);
    return { format, encoding: page.encoding, pieces: (await import('./markup/read-html')).readHtml(page.text, name) };
  }
  checkLength(name, text.match(/\S.*/g)?.length ?? 0);
  if (format === 'csv') {
    const rows = csvRows(text, name).filter((cells) => cells.some(Boolean));
    return {
      format,
      encoding,
      pieces: [{ type: 'grid', rows: rows.map((cells) => ({ cells: cells.map(withoutMarkup) })), isSheet: true }],
    };
  }
  const { body, pieces } = withoutFrontMatter(text);
  const wiki = named === 'markdown' ? undefined : markdownOfWiki(body);
  const isMarkdown = format === 'markdown' || wiki !== undefined;
  const read = isMarkdown ? (await import('./markup/read-markdown')).readMarkdown(wiki ?? body, name) : readText(body);
  return { format, encoding, pieces: [...pieces, ...read] };
}

/** A table from a chat, a wiki or a tracker keeps the marks around a whole cell. Any other tag is the author's text. */
function withoutMarkup(cell: string): string {
  return cell.replaceAll('&nbsp;', ' ').replace(/^\s*(?:\*\*([^*]+)\*\*|<(b|strong|i|em|p)>([^<]+)<\/\2>)\s*$/, '$1$3');
}

/** A chat puts a code fence around the whole of a document or a table. */
const FENCED = /^\s*```(?:csv|tsv|te?xt|md|markdown)?\n([^`]+)```\s*$/;

async function textOf({ name, bytes, encoding: chosen }: NamedBytes): Promise<DecodedText> {
  const named = formatOfFileName(name);
  const megabytes =
    named === 'html' || extensionOf(name) === 'doc' ? DOCUMENT_LIMITS.markupMegabytes : DOCUMENT_LIMITS.textMegabytes;
  if (bytes.length > megabytes * 2 ** 20) throw new UserError(message('import.too-large', { name, megabytes }));
  const { text, encoding } = await decodeText(bytes, chosen);
  if (!/[^\s,;]/.test(text)) throw new UserError(message('import.empty', { name }));
  if (chosen && !isText(text)) throw new UserError(message('import.wrong-encoding', { name, encoding }));
  if (!isText(text) || /^\0+$/.test(text))
    throw new UserError(message(BINARY.includes(named) ? 'import.damaged' : 'import.not-text', { name }));
  if (/^\s*\{/.test(text) && /"septet"\s*:/.test(text)) throw new UserError(message('import.is-project', { name }));
  const lines = linesOf(text.replaceAll('\0', '')).join('\n');
  return { text: FENCED.exec(lines)?.[1] ?? lines, encoding };
}

const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n((?:[\w-]+ ?[:=].*\n)(?:(?:[\w-]+ ?[:=]|[ \t]|- |#).*\n|\n){0,200}?)(?:\1|\.\.\.)[ \t]*(?:\n|$)/;

/** Removes the YAML or TOML front matter that static site generators put at the top of a page. */
function withoutFrontMatter(text: string): { body: string; pieces: Piece[] } {
  const [whole = '', , settings] = FRONT_MATTER.exec(text) ?? [];
  return {
    body: text.slice(whole.length),
    pieces: settings ? [{ type: 'left-out', reason: 'cover', text: settings }] : [],
  };
}

const HTML_PART = /^content-type: ?text\/html.*\n(?:.+\n)*\n/im;

/**
 * Extracts the page from an MHTML archive, as written by Confluence's "Export to Word" and a browser's "single file"
 * option.
 */
function pageOfArchive(archive: string): string | Uint8Array {
  const boundary = /boundary="?([^"\n;]+)/i.exec(archive)?.[1];
  const part = archive.split(`\n--${boundary}`).find((each, index) => index > 0 && HTML_PART.test(each)) ?? '';
  const start = part.indexOf('\n\n');
  const page = part.slice(start);
  if (!/quoted-printable/i.test(part.slice(0, start))) return page;
  const octets = page
    .replaceAll('=\n', '')
    .replace(/=([\dA-F]{2})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  // A quoted-printable page has an encoding of its own, so the caller decodes it.
  return Uint8Array.from(octets, (octet) => octet.charCodeAt(0));
}

/** Reads an imported file, which is either a design document or the project's own contract with the team's edits. */
export async function readIncoming(
  file: NamedBytes,
  into: Project | undefined,
  onProgress?: (share: number) => void,
): Promise<{ outline: Outline } | { contract: ContractEdits }> {
  // A contract is read as a document first, so that the same limits apply to both.
  const outline = await readDocument(file, onProgress);
  const mayBeContract = into && outline.blocks.some(({ type }) => type === 'row');
  const contract =
    mayBeContract && (await (await import('../sheet/read-contract-edits')).readContractEdits(into, file));
  return contract ? { contract } : { outline };
}
