import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { draftCards } from '../../core/import/drafting/draft-cards';
import { DOCUMENT_LIMITS } from '../../core/import/limits';
import { UserError } from '../../messages/user-error';
import { blockText, documentSchema } from '../../schemas/outline';
import { cardsOf, fixture } from '../../tests/samples/cards-of';
import { docxOf, paragraph, pdfOf, table, xlsxOf } from '../../tests/samples/documents';
import { readDocument } from './read-document';

const docx = docxOf(paragraph('Kill count'), paragraph('Oars break.'), table(['Key', 'Action'], ['W', 'Walk']));
const xlsx = await xlsxOf({
  Rules: [
    ['ID', 'Requirement'],
    ['A-1', 'Kill count'],
  ],
});
const pdf = pdfOf([[[72, 200, 'Kill count']]]);
const oldOffice = (stream: string) =>
  Uint8Array.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0, 0, 0, ...Buffer.from(stream, 'utf16le')]);
const LOCK = `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${'ab'.repeat(32)}> /U <${'cd'.repeat(32)}> >>`;

test.each<[string, string, string | Uint8Array]>([
  ['import.empty', 'a.md', ''],
  ['import.empty', 'a.txt', ' \r\n\t'],
  ['import.empty', 'a.docx', docxOf()],
  ['import.empty', 'a.csv', ',,\n,,'],
  ['import.damaged', 'a.docx', docx.subarray(0, 300)],
  ['import.damaged', 'a.docx', zipSync({ 'word/document.xml': strToU8('<w:document') })],
  ['import.damaged', 'a.xlsx', xlsx.subarray(0, 900)],
  ['import.damaged', 'a.pdf', pdf.subarray(0, 60)],
  ['import.encrypted', 'a.docx', oldOffice('EncryptedPackage')],
  ['import.encrypted', 'a.pdf', pdfOf([[[72, 200, 'Kill count']]], LOCK)],
  ['import.old-format', 'a.doc', oldOffice('WordDocument')],
  ['import.old-format', 'a.docx', oldOffice('WordDocument')],
  ['import.scanned', 'a.pdf', pdfOf([[], []])],
  ['import.mislabelled', 'a.docx', 'Kill count'],
  ['import.mislabelled', 'a.pdf', '<!doctype html><p>Please sign in'],
  ['import.other-kind', 'a.md', Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10])],
  ['import.other-kind', 'a.docx', zipSync({ 'ppt/presentation.xml': strToU8('') })],
  ['import.not-text', 'a.txt', Uint8Array.from({ length: 999 }, (_, at) => at % 31)],
  ['import.lfs-pointer', 'a.pdf', 'version https://git-lfs.github.com/spec/v1\n'],
  ['import.is-project', 'a.json', '{ "septet": 1 }'],
  ['import.open-quote', 'a.csv', 'ID,Requirement\n1,"Kill count\n2,Health'],
  ['import.too-large', 'a.md', new Uint8Array(DOCUMENT_LIMITS.textMegabytes * 2 ** 20 + 1)],
  [
    'import.too-large-unpacked',
    'a.docx',
    zipSync({ 'word/document.xml': new Uint8Array(DOCUMENT_LIMITS.markupMegabytes * 2 ** 20 + 1) }, { level: 0 }),
  ],
  ['import.too-long', 'a.txt', 'a\n'.repeat(DOCUMENT_LIMITS.blocks + 1)],
  ['import.too-wide', 'a.csv', `${'a,'.repeat(DOCUMENT_LIMITS.columns)}a`],
  ['import.too-deep', 'a.md', `${'>'.repeat(5000)} Kill count`],
  ['import.too-deep', 'a.docx', docxOf('<w:ins>'.repeat(1500), '</w:ins>'.repeat(1500))],
  ['import.too-deep', 'a.html', '<div>'.repeat(5000)],
])('%s is the reason for case %$, %s', async (id, name, contents) => {
  await expect(cardsOf(name, contents)).rejects.toMatchObject({ reason: { id, data: { name } } });
});

test.each([
  ['a.pdf', docx, 'docx'],
  ['a.csv', xlsx, 'xlsx'],
  ['a.md', pdf, 'pdf'],
])('%s is read by its real format, with a notice', async (name, bytes, format) => {
  const { texts, notices } = await cardsOf(name, bytes);
  expect(texts).toContain('Kill count');
  expect(notices).toEqual([{ id: 'import.read-as', data: { name, format } }]);
});

async function expectCardsOrUserError(name: string, bytes: Uint8Array): Promise<void> {
  const outline = await readDocument({ name, bytes }).catch((error) => {
    if (!(error instanceof UserError)) throw error;
  });
  if (!outline) return;
  const { blocks } = documentSchema.parse({ id: name, name, blocks: outline.blocks });
  for (const { text, block, range } of draftCards(blocks).drafts) {
    expect(text.trim()).not.toBe('');
    expect(
      blockText(blocks[block])
        .slice(...range)
        .trim(),
    ).not.toBe('');
  }
}

const NAMES = ['a.md', 'a.txt', 'a.csv', 'a.html', 'a.docx', 'a.xlsx', 'a.pdf'];
const SYNTAX = [
  '\n',
  '\n\n',
  '\t',
  '  ',
  '- ',
  '1. ',
  '# ',
  '**',
  '`',
  '```',
  '|',
  '|-|',
  ',',
  ';',
  '"',
  '<',
  '>',
  '<li>',
  '<td>',
  '<table><tr>',
  ':',
  '：',
  '。',
  '. ',
  '(',
  ')',
  'ID',
  'Kill',
  '玩家',
  '__proto__',
  '😀',
  '如下',
];

test('any bytes give cards or a named error', async () => {
  const soup = fc
    .array(fc.constantFrom(...SYNTAX), { maxLength: 60, size: 'max' })
    .map((parts) => strToU8(parts.join('')));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...NAMES), fc.uint8Array({ size: 'large' }), expectCardsOrUserError),
    {
      seed: 1,
      numRuns: 200,
    },
  );
  await fc.assert(fc.asyncProperty(fc.constantFrom(...NAMES.slice(0, 4)), soup, expectCardsOrUserError), {
    seed: 2,
    numRuns: 1500,
  });
});

const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
function damaged(bytes: Uint8Array, changes: [number, number][]): Uint8Array {
  const copy = bytes.slice();
  for (const [at, byte] of changes) copy[at % copy.length] = byte;
  return copy;
}

test.each([
  ['a.docx', docx],
  ['a.xlsx', xlsx],
  ['a.pdf', pdf],
  ['a.html', fixture('wiki-page.html')],
])('%s with any bytes changed gives cards or a named error', async (name, bytes) => {
  await fc.assert(
    fc.asyncProperty(damage, (changes) => expectCardsOrUserError(name, damaged(bytes, changes))),
    { seed: 3, numRuns: 60 },
  );
});

test.each([
  ['a.docx', docx, 'word/document.xml'],
  ['a.xlsx', xlsx, 'xl/worksheets/sheet1.xml'],
])('%s with its XML changed gives cards or a named error', async (name, bytes, part) => {
  const parts = unzipSync(bytes);
  const check = (changes: [number, number][]) =>
    expectCardsOrUserError(name, zipSync({ ...parts, [part]: damaged(parts[part], changes) }));
  await fc.assert(fc.asyncProperty(damage, check), { seed: 4, numRuns: 60 });
});
