import { translators } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { groupBy, idsOf } from '../collections';
import { hasIdeographs, withoutParentheses } from '../document/prose';
import { headingPathsOf } from '../document/sections';
import { makeDetails } from '../edits/place';
import type { TableRow } from '../edits/table-rows';
import { isBlankCell, type OutlineTable, tablesOf } from '../import/drafting/tables';
import { proposeMember, quantityIn } from '../naming/propose-member';
import { isUnplaced } from '../project/classes';
import { requirementIds } from '../project/ids';
import type { Card } from '../rules/read-card';
import { capitalise, foldCase, uniqueName } from '../text';
import { readTerm, spelledInEnglish } from './terms';

interface Column {
  readonly header: string;
  readonly symbol: string;
  readonly type: string;
}

/** A table of a document with a thing in each row and numbers in its columns. */
export interface StatsTable {
  /** The same in every version of the document that keeps its title and its columns. */
  readonly key: string;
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
const isBlank = (cell: string): boolean => isBlankCell(cell.trim());
/** A schedule and a list of settings have numbers too, and are no table of things. */
const NOT_THINGS =
  /date|week|sprint|task|version|param|setting|variable|metric|stat$|property|attribute|日期|任务|版本|参数|字段|属性$/i;

const LARGEST_INT32 = 2 ** 31 - 1;
const MOST_WORDS = 3;

export function statsTablesOf(project: Project, cards: readonly Card[]): StatsTable[] {
  const requirements = cards.map(({ requirement }) => requirement);
  const cardsAt = groupBy(requirements, ({ source }) => `${source?.document} ${source?.block}`);
  const tables = project.documents.flatMap((document) =>
    tablesOf(document.blocks).flatMap((table) => {
      const made = table.rows.flatMap(({ block }) => cardsAt.get(`${document.id} ${block}`) ?? []);
      const heading = headingPathsOf(document)[table.start]?.at(-1);
      return made.some(({ skip }) => !skip) && isOfThings(table) ? readTable(table, heading, made) : [];
    }),
  );
  // One section may have the same table twice, as for two difficulties.
  const seen = new Map<string, number>();
  return tables.map((table) => {
    const count = (seen.get(table.key) ?? 0) + 1;
    seen.set(table.key, count);
    return count > 1 ? { ...table, key: `${table.key} ${count}` } : table;
  });
}

const filledCellsOf = ({ rows }: OutlineTable, column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? '').filter((cell) => !isBlank(cell));
const areFigures = (cells: readonly string[]): boolean => cells.length > 0 && cells.every(isFigure);

function isOfThings(table: OutlineTable): boolean {
  const names = table.rows.map(({ cells }) => foldCase(cells[0]?.trim() ?? ''));
  const hasNames = names.length >= MIN_ROWS && names.every(Boolean) && new Set(names).size === names.length;
  const numeric = table.header.filter((_, at) => at > 0 && areFigures(filledCellsOf(table, at)));
  return hasNames && numeric.length >= MIN_NUMERIC_COLUMNS && !NOT_THINGS.test(table.header[0] ?? '');
}

function readTable(table: OutlineTable, heading: string | undefined, cards: Requirement[]): StatsTable {
  const [rowHeader = '', ...headers] = table.header;
  // Unreal ignores the letter case of a property's name.
  const taken = new Set<string>();
  const columns = headers.map((header, at): Column => {
    const symbol = uniqueName(symbolFor(header), (name) => taken.has(foldCase(name)));
    taken.add(foldCase(symbol));
    return { header: header || symbol, symbol, type: typeFor(header, filledCellsOf(table, at + 1)) };
  });
  const rows = table.rows.map(({ cells: [name = '', ...cells] }): TableRow => {
    const values = columns.map(({ symbol }, at) => [symbol, cells[at]?.trim() ?? ''] as const);
    return { name: name.trim(), values: Object.fromEntries(values.filter(([, cell]) => !isBlank(cell))) };
  });
  const title = heading ?? rowHeader;
  const key = `table ${title} ${columns.map(({ symbol }) => symbol)}`;
  return { key, title, words: wordsForRow(rowHeader, title), columns, rows, cards };
}

function symbolFor(header: string): string {
  const spelled = spelledInEnglish(withoutParentheses(header)).slice(0, MOST_WORDS);
  const symbol = proposeMember(header, 'data').symbol || spelled.map(capitalise).join('').replace(/\W/g, '');
  return /^[A-Za-z]/.test(symbol) ? symbol : `Value${symbol}`;
}

function typeFor(header: string, cells: readonly string[]): string {
  if (!areFigures(cells)) return 'FText';
  const quantities = cells.map(quantityIn);
  const areCounts = quantities.every((each) => each?.measures === 'count' && each.isWhole);
  if (!areCounts || proposeMember(header, 'data').type === 'float') return 'float';
  return quantities.some((each) => Number(each?.text) > LARGEST_INT32) ? 'int64' : 'int32';
}

/** Under "Melee Weapons", a row of the column "Weapon" is a melee weapon. */
function wordsForRow(rowHeader: string, title: string): readonly string[] {
  const [ofRows, ofTitle] = [readTerm(rowHeader), readTerm(title)];
  const isTitleBetter = ofTitle?.kind !== undefined && (ofRows?.kind ?? ofTitle.kind) === ofTitle.kind;
  return (isTitleBetter ? ofTitle : (ofRows ?? ofTitle))?.words ?? spelledInEnglish(title).slice(0, MOST_WORDS);
}

/**
 * Gives each DataTable a card for each column, after the cards of its rows. Those, unless they are placed, become
 * details of one more. An edit takes time in proportion to the project, so all the tables share three.
 */
export function columnEdits(project: Project, tables: readonly { table: StatsTable; id: string }[]): Edit[] {
  if (tables.length === 0) return [];
  const nextId = requirementIds(project);
  const addedAfter = new Map<string | undefined, Requirement[]>();
  const changes = tables.flatMap(({ table: { title, columns, cards }, id: placedIn }) => {
    const t = translators[cards.some(({ text }) => hasIdeographs(text)) ? 'zh' : 'en'];
    const shared = {
      ...(cards[0]?.section && { section: cards[0].section }),
      placedIn,
      needs: { kind: 'data', about: 'world', seenBy: 'everyone', lasts: 'match', changedBy: 'nobody' },
    } as const;
    const ofRows = { ...shared, id: nextId(), text: t('walkthrough.table-rows', { title }) };
    const ofColumns = columns.map(({ header, symbol, type }) => ({
      ...shared,
      id: nextId(),
      text: header,
      symbol,
      type,
    }));
    addedAfter.set(cards.at(-1)?.id, [ofRows, ...ofColumns]);
    const details = cards.filter((card) => isUnplaced(project, card)).map(({ id }) => id);
    return makeDetails(project, details, ofRows.id).changes;
  });
  const ids = [...project.requirements.keys()].flatMap((id) => [id, ...idsOf(addedAfter.get(id) ?? [])]);
  return [
    { type: 'add-requirements', requirements: [...addedAfter.values()].flat() },
    { type: 'order-requirements', ids },
    { type: 'change-requirements', changes },
  ];
}
