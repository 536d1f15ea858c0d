import { BASES, type Base } from '../../../schemas/base';
import type { ColumnRole, DocumentBlock } from '../../../schemas/outline';
import { countWords } from '../../document/prose';
import { type HeaderKind, headerKindOf, looksLikeId, type OutlineTable, plainHeader, tablesOf } from './tables';

interface ColumnSample {
  readonly kind: HeaderKind | undefined;
  /** As `plainHeader` gives it. */
  readonly header: string;
  /** A sample of its filled cells. */
  readonly cells: readonly string[];
  readonly words: number;
}

const SAMPLE_ROWS = 200;
const WORDS_OF_PROSE = 5;
/** Bookkeeping beside a requirement. In a table of game items, a "Type" or a "Source" is a fact about the item. */
const ABOUT_A_REQUIREMENT =
  /^(?:notes?|comments?|remarks?|(?:issue |requirement )?type|(?:user|parent|related) (?:requirements?|stor(?:y|ies))(?: ids?)?|parent|traces? to|dependenc(?:y|ies)|depends on|risks?|source|links?|url|tags?|labels?|components?|resolution|resolved|(?:fix|affects) versions?|project(?: key| name)?|(?:created|last edited|modified) (?:by|time|on)|creator|reviewer|watchers|votes|issue id|备注|(?:需求)?(?:类型|状态|来源)|关联需求|依赖|风险|链接|标签|(?:创建|提出|修改|更新)(?:人|时间|日期))$/;
const WORK_STATUS =
  /\b(?:done|to ?do|doing|wip|open|closed|new|draft|final|ready|planned|pending|proposed|approved|agreed|progress|review|started|backlog|complete\w*|implemented|cut|tbd|yes|no|ok)\b|[完待已未中]|^\P{L}+$/iu;
/** Only Septet's exported contract has these. Its other columns are derived from the card, and would repeat it. */
const CONTRACT_HEADER = /^(?:stamp|waivers|校验码|豁免)$/;

const mostly = ({ cells }: ColumnSample, holds: (cell: string) => unknown): boolean =>
  cells.filter(holds).length > cells.length * 0.7;

function columnsOf({ header, rows }: OutlineTable): ColumnSample[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  return Array.from({ length: width }, (_, index) => {
    const cells: string[] = [];
    for (const row of rows) if (row.cells[index] && cells.push(row.cells[index]) === SAMPLE_ROWS) break;
    const words = cells.reduce((sum, cell) => sum + countWords(cell), 0) / (cells.length || 1);
    return { kind: headerKindOf(header[index] ?? ''), header: plainHeader(header[index] ?? ''), cells, words };
  });
}

/** The role of each column: the one that a person chose, or else a guess from its header and cells. */
export function columnRolesOf(table: OutlineTable): ColumnRole[] {
  const columns = columnsOf(table);
  if (table.chosenRoles) return columns.map((_, index) => table.chosenRoles?.[index] ?? 'ignore');
  const filled = columns.filter(({ cells }) => cells.length > 0);
  const id = idColumnOf(filled);
  const roles = new Map<ColumnSample | undefined, ColumnRole>();
  for (const column of filled) {
    const role = column === id ? 'id' : fixedRoleOf(column, column === filled[0] && filled.length > 1);
    const isTaken = role !== 'ignore' && [...roles.values()].some((each) => each === role);
    if (role && !isTaken) roles.set(column, role);
  }
  const unassigned = filled.filter((column) => !roles.has(column));
  const isTaskList = [...roles.values()].some((role) => role === 'id' || role === 'class' || role === 'owner');
  const text = textColumnOf(unassigned, isTaskList);
  const listsRequirements = text && (text.kind === 'requirement' ? text === longestOf(unassigned) : isTaskList);
  const isContract = columns.some(({ header }) => CONTRACT_HEADER.test(header));
  const isBookkeeping = ({ header, kind }: ColumnSample): boolean =>
    (isContract && text?.kind === 'requirement') ||
    (!!listsRequirements && (kind === 'tracking' || ABOUT_A_REQUIREMENT.test(header)));
  const rest = unassigned.filter((column) => column !== text && !isBookkeeping(column));
  const section = text && rest.find(({ kind }) => kind === 'section');
  const named = rest.filter((column) => column !== section);
  const titled = named.find(({ kind }) => kind === 'name');
  const leading = named.find((column) => !text || columns.indexOf(column) < columns.indexOf(text));
  for (const column of named) roles.set(column, 'detail');
  const leadsWithFigures =
    leading && (leading.kind === 'value' || (!leading.kind && mostly(leading, (cell) => /^\d/.test(cell))));
  // "Level 3" names its row, but "Speed 3" does not.
  const isStatistic = leading?.kind === 'other' && mostly(leading, (cell) => /^\d/.test(cell));
  const worded = isStatistic
    ? named.find((each) => !each.kind && mostly(each, (cell) => /^\p{L}/u.test(cell)))
    : undefined;
  const label = text && leading?.kind === 'value' ? undefined : (worded ?? leading);
  roles.set(listsRequirements || leadsWithFigures ? (titled ?? label) : (label ?? titled), 'name');
  roles.set(section, 'section').set(text, 'text');
  return columns.map((column) => roles.get(column) ?? 'ignore');
}

function idColumnOf(columns: readonly ColumnSample[]): ColumnSample | undefined {
  const [first] = columns;
  if (columns.length < 2 || !first) return undefined;
  const titled = columns.find((column) => column.kind === 'id' && mostly(column, (cell) => !/\s.*\s/.test(cell)));
  const isBesideProse = columns.some(({ kind, words }) => kind === 'requirement' || words >= WORDS_OF_PROSE);
  const mayBeIds = first.kind === 'counter' || (isBesideProse && first.kind !== 'name');
  return titled ?? (mayBeIds && mostly(first, looksLikeId) ? first : undefined);
}

function fixedRoleOf(column: ColumnSample, isFirst: boolean): ColumnRole | undefined {
  const isRowNumber = column.cells.every((cell, index) => cell.replace(/\.$/, '') === String(index + 1));
  // Further to the right, a "Number" is how many there are of something.
  if (column.kind === 'counter' ? isFirst || isRowNumber : isFirst && isRowNumber && !column.header) return 'ignore';
  // A weapon's "Status" is what it inflicts.
  const isAilment = column.header === 'status' && !column.cells.some((cell) => WORK_STATUS.test(cell));
  if (column.kind === 'tracking' && !isFirst && !isAilment) return 'ignore';
  if (column.kind === 'owner') return 'owner';
  // In a role-playing game a "Class" column holds warriors and mages.
  const namesClasses = column.cells.some((cell) => baseFromName(cell) ?? /^(?:[AU][A-Z][a-z]|W?BP_)/.test(cell));
  return column.kind === 'class' && namesClasses ? 'class' : undefined;
}

function longestOf(columns: readonly ColumnSample[]): ColumnSample | undefined {
  return columns.toSorted((a, b) => b.words - a.words)[0];
}

function textColumnOf(columns: readonly ColumnSample[], isTaskList: boolean): ColumnSample | undefined {
  const textual = columns.filter((column) => !mostly(column, looksLikeId));
  const titled = longestOf(textual.filter(({ kind }) => kind === 'requirement' || kind === 'description'));
  const longest = longestOf(textual);
  // "需求" (requirement) may also head a recipe's ingredients, beside a longer column that describes the recipe.
  if (titled && (titled.kind === 'description' || titled === longest || isTaskList || titled.words >= 4)) return titled;
  if (columns.length === 1) return columns[0];
  const prose = textual.filter(({ words, cells }) => words >= 3 || cells.some((cell) => cell.endsWith('.')));
  return isTaskList ||
    (prose.length === 1 && (longest?.words ?? 0) >= 4 && prose[0] === longest && longest?.kind !== 'value')
    ? longest
    : undefined;
}

/** A card has one of each of these, so giving the role to a column takes it from any other. */
const SINGLE_COLUMN_ROLES: readonly ColumnRole[] = ['text', 'id', 'class', 'owner', 'section'];

/** Sets the role of one column in the table that starts at block `start`. */
export function withColumnRole(
  blocks: readonly DocumentBlock[],
  start: number,
  column: number,
  role: ColumnRole,
): DocumentBlock[] {
  const table = tablesOf(blocks).find((each) => each.start === start);
  const header = blocks[start];
  if (!table || header?.type !== 'row') return [...blocks];
  const columns = columnRolesOf(table).map((each, index) => {
    if (index === column) return role;
    return each === role && SINGLE_COLUMN_ROLES.includes(role) ? 'ignore' : each;
  });
  return blocks.with(start, { ...header, columns });
}

/**
 * Sets a column's role in every table with this header, or returns undefined if there is none. A chosen text column is
 * used alone.
 */
export function withHeaderRole(
  blocks: readonly DocumentBlock[],
  header: string,
  role: ColumnRole,
): DocumentBlock[] | undefined {
  let changed: DocumentBlock[] | undefined;
  for (const table of tablesOf(blocks)) {
    const column = table.header.findIndex((cell) => cell.toLowerCase() === header.toLowerCase());
    if (column < 0) continue;
    changed = withColumnRole(changed ?? blocks, table.start, column, role);
    const row = changed[table.start];
    if (role !== 'text' || row?.type !== 'row') continue;
    const columns = row.columns?.map((each) => (each === 'name' || each === 'detail' ? 'ignore' : each));
    changed[table.start] = { ...row, columns };
  }
  return changed;
}

const BASES_LONGEST_FIRST = BASES.toSorted((a, b) => b.length - a.length);
const BASE_ALIASES: ReadonlyMap<string, Base> = new Map([
  ['widget', 'UserWidget'],
  ['umg', 'UserWidget'],
  ['ui', 'HUD'],
  ['controller', 'PlayerController'],
  ['component', 'ActorComponent'],
  ['游戏模式', 'GameMode'],
  ['游戏状态', 'GameState'],
  ['玩家状态', 'PlayerState'],
  ['玩家控制器', 'PlayerController'],
  ['游戏实例', 'GameInstance'],
  ['角色', 'Character'],
]);

/** The engine class that a table cell names, such as "Game Mode", `AGameMode` or `BP_ArenaGameMode`. */
export function baseFromName(name: string): Base | undefined {
  const key = name.toLowerCase().replace(/[\s_-]/g, '');
  return BASE_ALIASES.get(key) ?? BASES_LONGEST_FIRST.find((base) => key.endsWith(base.toLowerCase()));
}
