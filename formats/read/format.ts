export type DocumentFormat = 'markdown' | 'text' | 'html' | 'csv' | 'docx' | 'xlsx' | 'pdf';

const FORMATS: ReadonlyMap<string, DocumentFormat> = new Map([
  ['md', 'markdown'],
  ['markdown', 'markdown'],
  ['txt', 'text'],
  ['wiki', 'text'],
  ['mediawiki', 'text'],
  ['docx', 'docx'],
  ['docm', 'docx'],
  ['xlsx', 'xlsx'],
  ['xlsm', 'xlsx'],
  ['csv', 'csv'],
  ['tsv', 'csv'],
  ['html', 'html'],
  ['htm', 'html'],
  ['mht', 'html'],
  ['mhtml', 'html'],
  ['pdf', 'pdf'],
]);

/** The old Office formats are offered too, so that choosing one explains how to convert it. */
export const DOCUMENT_EXTENSIONS = [...FORMATS.keys(), 'doc', 'xls'];

export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

export function formatOfFileName(name: string): DocumentFormat | undefined {
  return FORMATS.get(extensionOf(name));
}
