import { translators } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { groupBy } from '../collections';
import { hasIdeographs, withoutParentheses } from '../document/prose';
import { headingPathsOf } from '../document/sections';
import { makeDetails } from '../edits/place';
import { type TableRow, withValue } from '../edits/table-rows';
import { type OutlineTable, tablesOf } from '../import/drafting/tables';
import { proposeMember, quantityIn } from '../naming/propose-member';
import { isUnplaced } from '../project/classes';
import { requirementIds } from '../project/ids';
import { capitalise, foldCase, uniqueName } from '../text';
import { readTerm, spelledInEnglish } from './terms';

interface Column {
  readonly header: string;
  readonly symbol: string;
  readonly type: string;
}

/** A table of a document with a thing in each row and numbers in its columns. */
export interface StatsTable {
  /** What the document calls it: the heading over it, or else the header of its names. */
  readonly title: string;
  /** The English words for what a row is. */
  readonly words: readonly string[];
  readonly columns: readonly Column[];
  readonly rows: TableRow[];
  /** The cards that its rows made. */
  readonly cards: readonly Requirement[];
}

const MIN_ROWS = 2;
const MIN_NUMERIC_COLUMNS = 2;
const isFigure = (cell: string): boolean => /^[-+×x~]?\d[\d.,]*\s*(?:%|\p{L}[\p{L}/]{0,6})?$/u.test(cell.trim());
const isBlank = (cell: string): boolean => /^(?:[-–—/]*|n\/a)$/i.test(cell.trim());
/** A schedule and a list of settings have numbers too, and are no table of things. */
const NOT_THINGS =
  /date|week|sprint|task|version|param|setting|variable|metric|stat$|property|attribute|日期|任务|版本|参数|字段|属性$/i;

export function statsTablesOf(project: Project, cards: readonly Requirement[]): StatsTable[] {
  const cardsAt = groupBy(cards, ({ source }) => `${source?.document} ${source?.block}`);
  return project.documents.flatMap((document) =>
    tablesOf(document.blocks).flatMap((table) => {
      const made = table.rows.flatMap(({ block }) => cardsAt.get(`${document.id} ${block}`) ?? []);
      const heading = headingPathsOf(document)[table.start]?.at(-1);
      return (made.some(({ skip }) => !skip) && readTable(table, heading, made)) || [];
    }),
  );
}

function readTable(
  { header, rows }: OutlineTable,
  heading: string | undefined,
  cards: Requirement[],
): StatsTable | undefined {
  const [rowHeader = '', ...headers] = header;
  const cellsUnder = (at: number): string[] =>
    rows.map(({ cells }) => cells[at + 1] ?? '').filter((cell) => !isBlank(cell));
  const isNumeric = (at: number): boolean => cellsUnder(at).length > 0 && cellsUnder(at).every(isFigure);
  const names = rows.map(({ cells }) => cells[0]?.trim() ?? '');
  const hasNames = names.every(Boolean) && new Set(names.map(foldCase)).size === names.length;
  const numeric = headers.filter((_, at) => isNumeric(at));
  if (rows.length < MIN_ROWS || numeric.length < MIN_NUMERIC_COLUMNS || !hasNames || NOT_THINGS.test(rowHeader))
    return undefined;
  const symbols: string[] = [];
  const columns = headers.map((text, at): Column => {
    const wanted =
      proposeMember(text, 'data').symbol || spelledInEnglish(withoutParentheses(text)).map(capitalise).join('');
    const symbol = uniqueName(/^[A-Za-z]/.test(wanted) ? wanted : `Value${wanted}`, (name) => symbols.includes(name));
    symbols.push(symbol);
    const isWhole = cellsUnder(at).every((cell) => quantityIn(cell)?.measures === 'count' && !cell.includes('.'));
    const isFloat = !isWhole || proposeMember(text, 'data').type === 'float';
    return { header: text || symbol, symbol, type: isNumeric(at) ? (isFloat ? 'float' : 'int32') : 'FText' };
  });
  const terms = [rowHeader, heading ?? ''].flatMap((text) => readTerm(text) ?? []);
  return {
    title: heading ?? rowHeader,
    words: (terms.find(({ kind }) => kind) ?? terms[0])?.words ?? spelledInEnglish(heading ?? rowHeader).slice(0, 3),
    columns,
    rows: rows.map(({ cells: [name = '', ...cells] }) =>
      columns.reduce<TableRow>(
        (row, { symbol }, at) => (isBlank(cells[at] ?? '') ? row : withValue(row, symbol, cells[at] ?? '')),
        { name: name.trim(), values: {} },
      ),
    ),
    cards,
  };
}

/** Gives a DataTable a card for each column. The cards of its rows, unless they are placed, become details of one more. */
export function columnEdits(project: Project, { title, columns, cards }: StatsTable, placedIn: string): Edit[] {
  const nextId = requirementIds(project);
  const t = translators[cards.some(({ text }) => hasIdeographs(text)) ? 'zh' : 'en'];
  const shared = {
    ...(cards[0]?.section && { section: cards[0].section }),
    placedIn,
    needs: { kind: 'data', about: 'world', seenBy: 'everyone', lasts: 'match', changedBy: 'nobody' },
  } as const;
  const details = cards.filter((card) => isUnplaced(project, card)).map(({ id }) => id);
  const ofRows = { ...shared, id: nextId(), text: t('walkthrough.table-rows', { title }) };
  const ofColumns = columns.map(({ header, symbol, type }) => ({
    ...shared,
    id: nextId(),
    text: header,
    symbol,
    type,
  }));
  return [
    { type: 'add-requirements', requirements: [ofRows, ...ofColumns], after: cards.at(-1)?.id },
    makeDetails(project, details, ofRows.id),
  ];
}
