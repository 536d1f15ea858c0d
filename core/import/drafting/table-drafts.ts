import type { ColumnRole, Range } from '../../../schemas/outline';
import { countWords, endsSentence, hasIdeographs, runInLabelOf, withLabels } from '../../document/prose';
import { cardTextOf, statementsOf } from '../../document/sentences';
import type { Draft } from '../draft';
import { headerKindOf, isBlankCell, type OutlineRow, type OutlineTable } from './tables';

interface CellWithRole {
  readonly text: string;
  readonly header: string;
  readonly role: ColumnRole;
  /** Where it starts in its row's text. */
  readonly start: number;
  readonly end: number;
}

type DraftText = Pick<Draft, 'text' | 'range'>;

const CELL_GAP = ' | '.length;
const MOST_WORDS_IN_ONE_CARD = 45;
const MOST_WORDS_IN_NAME = 14;
const DITTO = /^(?:same as|ditto|同上|同左)/i;
const LONGEST_LABEL = 200;

/** Makes one draft for each row, or several if the row has more than one cell of prose. */
export function tableDrafts(table: OutlineTable, roles: readonly ColumnRole[], heading: string | undefined): Draft[] {
  const hasTitles = table.header.some((cell) => /\p{L}/u.test(cell));
  const listsRequirements = headerKindOf(table.header[roles.indexOf('text')] ?? '') === 'requirement';
  let above: readonly string[] = [];
  return table.rows.flatMap((row) => {
    above = withoutDittos(row.cells, above, table.header);
    if (!hasTitles && !row.cells.some((cell) => /\p{L}/u.test(cell))) return [];
    const cells = cellsOf(row, above, table.header, roles);
    const cellFor = (role: ColumnRole): string | undefined => {
      const cell = cells.find((each) => each.role === role);
      return cell && oneLine(cell).slice(0, LONGEST_LABEL);
    };
    // Details say nothing without the requirement that they are about.
    if (listsRequirements && !cellFor('text') && !cellFor('name')) return [];
    const own = { section: cellFor('section') ?? heading, className: cellFor('class'), owner: cellFor('owner') };
    return partsOf(cells, table.rows.length === 1).map((part, index) => ({
      ...part,
      ...own,
      block: row.block,
      id: index === 0 ? cellFor('id') : undefined,
    }));
  });
}

/** "Ditto" stands for the cell above, and "Same as Max" for the cell in the column of that name. */
function withoutDittos(cells: readonly string[], above: readonly string[], header: readonly string[]): string[] {
  return cells.map((cell, column) => {
    const [, named] = /^(?:same as |同)(.{1,40}?)[.。]?$/i.exec(cell) ?? [];
    const isAbove = /^(?:ditto\.?|〃)$/i.test(cell) || /^(?:above|上)$/i.test(named ?? '');
    const from = named === '左' ? column - 1 : header.findIndex((each) => each.toLowerCase() === named?.toLowerCase());
    const meant = isAbove ? above[column] : cells[from];
    if (!meant || !isShort(meant)) return cell;
    return isAbove || named === '左' ? meant : withDetails(cell.replace(/[.。]$/, ''), meant);
  });
}

function cellsOf(
  { cells }: OutlineRow,
  meant: readonly string[],
  header: readonly string[],
  roles: readonly ColumnRole[],
): CellWithRole[] {
  let next = 0;
  return cells.flatMap((text, index) => {
    const start = next;
    next += text.length + CELL_GAP;
    const title = (header[index] ?? '').replace(/\s+/g, ' ').slice(0, LONGEST_LABEL);
    if (isBlankCell(text)) return [];
    return {
      text: meant[index] ?? text,
      start,
      end: start + text.length,
      header: title,
      role: roles[index] ?? 'ignore',
    };
  });
}

const isShort = (text: string): boolean => countWords(text) <= MOST_WORDS_IN_ONE_CARD && text.length < 1000;

const isProseCell = ({ text }: CellWithRole): boolean =>
  (endsSentence(text) && countWords(text) > 2) || countWords(text) > 12 || DITTO.test(text);

function partsOf(cells: readonly CellWithRole[], isOnlyRow: boolean): DraftText[] {
  const used = cells.filter(({ role }) => role === 'text' || role === 'name' || role === 'detail');
  const [first, last] = [used[0], used.at(-1)];
  if (!first || !last) return [];
  if (used.length === 1) return partsOfCell(first, []);
  // The only row of a table of figures has no name: its first figure is one like the others.
  if (isOnlyRow && used.every(({ header, text }) => header && !/\p{L}/u.test(text)))
    return [{ text: joinCells(used), range: rangeOf(first, last) }];
  const names = used.filter(
    ({ role, text }) => role === 'name' && countWords(text) <= MOST_WORDS_IN_NAME && text.length < LONGEST_LABEL,
  );
  const texts = used.filter((cell) => cell.role !== 'detail' && !names.includes(cell));
  const details = used.filter(({ role }) => role === 'detail');
  const labels = names.map(nameFromCell);
  const isTooLong = used.reduce((sum, { text }) => sum + countWords(text), 0) > MOST_WORDS_IN_ONE_CARD;
  const isMatrix = texts.length === 0 && details.length > 1 && details.every(isProseCell);
  if (!isTooLong && !isMatrix && texts.length < 2) {
    const body = texts[0] ? withDetails(oneLine(texts[0]), joinCells(details)) : joinCells(details);
    return [{ text: withLabels(labels, body), range: rangeOf(first, last) }];
  }
  const figures = details.filter((cell) => !isProseCell(cell));
  const subject =
    labels.length > 0 ? labels : texts.slice(0, 1).map(({ text }) => runInLabelOf(text) ?? cardTextOf(text, [0, 40]));
  return [
    ...texts.flatMap((cell) => partsOfCell(cell, labels)),
    ...details.filter(isProseCell).flatMap((cell) => partsOfCell(cell, [...labels, headerShown(cell)])),
    ...figures
      .slice(0, 1)
      .map((cell) => ({ text: withLabels(subject, joinCells(figures)), range: rangeOf(cell, cell) })),
  ].sort((a, b) => a.range[0] - b.range[0]);
}

function rangeOf(first: CellWithRole, last: CellWithRole): Range {
  return [first.start, last.end];
}

function partsOfCell(cell: CellWithRole, labels: readonly string[]): DraftText[] {
  if (isShort(cell.text) || cell.text.length !== cell.end - cell.start) {
    return [{ text: withLabels(labels, oneLine(cell)), range: rangeOf(cell, cell) }];
  }
  return statementsOf(cell.text).map(([start, end]) => ({
    text: withLabels(labels, withoutBullet(cardTextOf(cell.text, [start, end]))),
    range: [cell.start + start, cell.start + end],
  }));
}

function withoutBullet(line: string): string {
  return line.replace(/^[-*•] /, '');
}

/** Joins the lines of a cell with semicolons, except where a line has its own punctuation or merely wraps. */
function oneLine({ text }: CellWithRole): string {
  return text.split('\n').reduce((before, line) => {
    const runsOn = /[.!?;:,。！？；：，]$/.test(before.slice(-1)) || /^\p{Ll}/u.test(line);
    if (hasIdeographs(line)) {
      return `${before}${runsOn ? '' : '；'}${withoutBullet(line)}`;
    }
    return `${before}${runsOn ? '' : ';'} ${withoutBullet(line)}`;
  });
}

/** A bare number is prefixed with its header, so that "3" becomes "Level 3". */
function nameFromCell(cell: CellWithRole): string {
  return /\p{L}/u.test(cell.text) ? oneLine(cell) : `${cell.header} ${oneLine(cell)}`.trim();
}

/** Generic headers such as "Value" and "Action" are left out of a card's text. */
function headerShown({ header }: CellWithRole): string {
  const kind = headerKindOf(header);
  return kind === 'value' || kind === 'description' || kind === 'name' ? '' : header;
}

function joinCells(cells: readonly CellWithRole[]): string {
  // After another detail, a figure or a "None" without its header would read as part of that detail.
  const each = cells.map((cell, index) =>
    withLabels(
      [index > 0 && /^(?:\P{L}+|none|无)$/iu.test(cell.text) ? cell.header : headerShown(cell)],
      oneLine(cell),
    ),
  );
  return each.join(each.some(hasIdeographs) ? '；' : '; ');
}

function withDetails(text: string, details: string): string {
  if (!details) return text;
  return hasIdeographs(text) ? `${text}（${details}）` : `${text} (${details})`;
}
