import type { NamedBytes } from '../../schemas/named-bytes';
import { islandsOf } from './outline/islands';
import type { Piece } from './outline/piece';
import { workbookSheets } from './workbook-sheets';

const UNNAMED = /^(?:sheet|工作表|tabelle|feuil|hoja) ?\d*$/i;

/** Each sheet is a section. */
export async function readXlsx(file: NamedBytes): Promise<Piece[]> {
  const sheets = (await workbookSheets(file)).filter(({ rows }) => rows.length > 0);
  return sheets.flatMap(({ name, isHidden, rows }): Piece[] => {
    if (isHidden) return [{ type: 'left-out', reason: 'hidden', text: name }];
    const grids = islandsOf(rows)?.map((island): Piece => ({ type: 'grid', rows: island })) ?? [
      { type: 'grid', rows, isSheet: true },
    ];
    return sheets.length === 1 && UNNAMED.test(name) ? grids : [{ type: 'heading', level: 1, text: name }, ...grids];
  });
}
