import ExcelJS from 'exceljs';
import { strToU8, unzipSync, zipSync } from 'fflate';

const MAIN = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const STYLES = ['Title', 'heading 1', 'heading 2', 'toc 1'];
const idOf = (style: string) => style.replace(' ', '');

interface Look {
  style?: string;
  /** Makes it an item of a numbered list. */
  level?: number;
  bold?: boolean;
  points?: number;
}

export function paragraph(text: string, { style, level, bold, points }: Look = {}): string {
  const styled = style ? `<w:pStyle w:val="${idOf(style)}"/>` : '';
  const listed = level === undefined ? '' : `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`;
  const font = `${bold ? '<w:b/>' : ''}${points ? `<w:sz w:val="${points * 2}"/>` : ''}`;
  return `<w:p><w:pPr>${styled}${listed}</w:pPr><w:r><w:rPr>${font}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
}

export function table(...rows: string[][]): string {
  const rowOf = (cells: string[]) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`;
  return `<w:tbl>${rows.map(rowOf).join('')}</w:tbl>`;
}

/** The smallest Word file with this body. */
export function docxOf(...body: string[]): Uint8Array {
  const styles = STYLES.map(
    (name) => `<w:style w:type="paragraph" w:styleId="${idOf(name)}"><w:name w:val="${name}"/></w:style>`,
  );
  const levels = [0, 1, 2, 3, 4, 5, 6].map((level) => `<w:lvl w:ilvl="${level}"><w:numFmt w:val="decimal"/></w:lvl>`);
  const list = `<w:abstractNum w:abstractNumId="0">${levels.join('')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
  return zipSync({
    'word/document.xml': strToU8(`<w:document ${MAIN}><w:body>${body.join('')}</w:body></w:document>`),
    'word/styles.xml': strToU8(`<w:styles ${MAIN}>${styles.join('')}</w:styles>`),
    'word/numbering.xml': strToU8(`<w:numbering ${MAIN}>${list}</w:numbering>`),
  });
}

/** A Word file with more parts, each given as the name of its root element and what is inside that. */
export function withWordParts(docx: Uint8Array, parts: Record<string, string>): Uint8Array {
  const added = Object.entries(parts).map(([root, xml]) => [
    `word/${root}.xml`,
    strToU8(`<w:${root} ${MAIN}>${xml}</w:${root}>`),
  ]);
  return zipSync({ ...unzipSync(docx), ...Object.fromEntries(added) });
}

/** A workbook with these sheets. `finish` may style or merge its cells. */
export async function xlsxOf(
  sheets: Record<string, ExcelJS.CellValue[][]>,
  finish?: (workbook: ExcelJS.Workbook) => void,
): Promise<Uint8Array> {
  const workbook = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) workbook.addWorksheet(name).addRows(rows);
  finish?.(workbook);
  return new Uint8Array(await workbook.xlsx.writeBuffer());
}

/** Points from the top left corner of an A4 page. */
export type PdfLine = [x: number, y: number, text: string, size?: number];

/** Neither font is embedded, so the Chinese one can be read only through the character maps. */
const FONTS =
  '/Latin << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> ' +
  '/Song << /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<< /Type /Font ' +
  '/Subtype /CIDFontType0 /BaseFont /STSong-Light /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >> ' +
  '/FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >>';

function drawn([x, y, text, size = 11]: PdfLine): string {
  const isChinese = /\p{sc=Han}/u.test(text);
  const codes = [...text].map((each) =>
    each
      .charCodeAt(0)
      .toString(16)
      .padStart(isChinese ? 4 : 2, '0'),
  );
  return `BT /${isChinese ? 'Song' : 'Latin'} ${size} Tf ${x} ${842 - y} Td <${codes.join('')}> Tj ET`;
}

/** The smallest PDF with these lines on its pages. */
export function pdfOf(pages: PdfLine[][], trailer = ''): Uint8Array {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${3 + page * 2} 0 R`).join(' ')}] >>`,
    ...pages.flatMap((lines, page) => {
      const content = lines.map(drawn).join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << ${FONTS} >> >> /Contents ${4 + page * 2} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  const offsets = objects.map((object, index) => {
    const offset = file.length;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const size = objects.length + 1;
  const table = `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}`;
  return new TextEncoder().encode(
    `${file}${table}trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`,
  );
}
