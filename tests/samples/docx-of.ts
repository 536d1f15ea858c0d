import { strToU8, zipSync } from 'fflate';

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
