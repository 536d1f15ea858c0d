import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { NamedBytes } from '../../schemas/files';
import { isSeparatedTable } from './csv-rows';
import { type DocumentFormat, formatOfFileName } from './format';
import { damagedFileError, partNames } from './office/office-package';

const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^\x89PNG/, 'PNG'],
  [/^\xff\xd8\xff/, 'JPEG'],
  [/^GIF8[79]a/, 'GIF'],
  [/^\{\\rtf/, 'RTF'],
  [/^Rar!/, 'RAR'],
  [/^7z\xbc\xaf/, '7-Zip'],
];

/** Detects a binary format from a file's first bytes. Throws for a format that is recognised but not supported. */
export function binaryFormatOf(file: NamedBytes): 'docx' | 'xlsx' | 'pdf' | undefined {
  const { name, bytes } = file;
  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  if (head.startsWith('%PDF-') || (formatOfFileName(name) === 'pdf' && head.includes('%PDF-'))) return 'pdf';
  if (head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06')) return packageFormatOf(file);
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    // Office stores a password-protected file in its old container format.
    const isEncrypted = new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage');
    throw new UserError(message(isEncrypted ? 'import.encrypted' : 'import.old-format', { name }));
  }
  if (head.startsWith('version https://git-lfs')) throw new UserError(message('import.lfs-pointer', { name }));
  const kind = OTHER_KINDS.find(([signature]) => signature.test(head))?.[1];
  if (kind) throw new UserError(message('import.other-kind', { name, kind }));
  return undefined;
}

function packageFormatOf(file: NamedBytes): 'docx' | 'xlsx' {
  const { name, bytes } = file;
  if ((bytes[6] ?? 0) & 1) throw new UserError(message('import.encrypted', { name }));
  const parts = partNames(file);
  const has = (pattern: RegExp): boolean => parts.some((part) => pattern.test(part));
  if (has(/^word\/document\d*\.xml$/)) return 'docx';
  if (has(/^xl\/workbook\.xml$/)) return 'xlsx';
  if (has(/^word\/|^xl\/.*\.xml$/) && !has(/workbook\.bin$/)) throw damagedFileError(name);
  const kind = has(/^ppt\//) ? 'PowerPoint' : has(/^content\.xml$/) ? 'OpenDocument' : 'ZIP';
  throw new UserError(message('import.other-kind', { name, kind }));
}

const WEB_PAGE = /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|meta)\b/i;
export const WEB_ARCHIVE = /^(?=[\w-]+:)(?:.+\n){0,12}?content-type: ?multipart\/related/i;
const MARKDOWN = /^#{1,6} \S|^```|\*\*[^*\n]+\*\*|^\|? ?:?-{3,}:? ?\||\]\((?:http|#)|^<aside>|^> \[!\w|^:::\w/m;

/**
 * Detects a text format. Text that starts like a web page is HTML. Otherwise the extension decides, and then the
 * content.
 */
export function textFormatOf(name: string, text: string): DocumentFormat {
  const head = text.slice(0, 4096);
  if (WEB_PAGE.test(head) || WEB_ARCHIVE.test(head)) return 'html';
  const named = formatOfFileName(name);
  if (named === 'markdown' || named === 'csv') return named;
  if (named === 'html' && /<[a-z]/i.test(text)) return named;
  if (isSeparatedTable(text)) return 'csv';
  return MARKDOWN.test(text) ? 'markdown' : 'text';
}

/** Real text has almost no control characters, whereas binary data decoded as text has many. */
export function isText(text: string): boolean {
  const sample = text.slice(0, 65_536).replace(/\0+$/, '');
  const odd = sample.replace(/\s/g, '').match(/[\p{Cc}\p{Co}\p{Cn}\p{Cs}\ufffd]/gu)?.length ?? 0;
  const bullets = sample.match(/^\s?[\uf000-\uf0ff]/gm)?.length ?? 0;
  return odd - bullets <= 1 + sample.length * 0.03;
}
