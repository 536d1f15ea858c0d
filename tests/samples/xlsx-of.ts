import ExcelJS from 'exceljs';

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
