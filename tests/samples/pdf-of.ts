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
