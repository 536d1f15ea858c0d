import { blockText, type DocumentBlock } from '../../../schemas/outline';
import { countWords, endsSentence, endsWithColon, isName, isStatement, titleOf } from '../../document/prose';
import type { LeftOutReason } from '../draft';
import * as patterns from './boilerplate-patterns';
import { headerKindOf, tablesOf } from './tables';

type ReasonsByBlock = Map<number, LeftOutReason>;
type BoilerplateKind =
  'contents' | 'history' | 'credits' | 'maybe-credits' | 'reference' | 'maybe-reference' | 'read-me';

const LONGEST_LINE = 200;

/** The blocks that are about the document rather than the game, by index, each with the reason. */
export function boilerplateOf(blocks: readonly DocumentBlock[]): ReasonsByBlock {
  const reasons: ReasonsByBlock = new Map();
  for (const mark of [markParts, markTables, markTotals, markAverages, markLines, markCover, markUntitledContents]) {
    mark(blocks, reasons);
  }
  return reasons;
}

function kindOfTitle(text: string): BoilerplateKind | undefined {
  const title = text.length < LONGEST_LINE ? titleOf(text) : '';
  if (patterns.CONTENTS_TITLE.test(title)) return 'contents';
  if (patterns.HISTORY_TITLE.test(title)) return 'history';
  if (patterns.CREDITS_TITLE.test(title)) return 'credits';
  if (patterns.MAYBE_CREDITS_TITLE.test(title)) return 'maybe-credits';
  if (patterns.READ_ME_TITLE.test(title)) return 'read-me';
  // "Sources" may be where a game's resources come from.
  if (/^sources$/i.test(title)) return 'maybe-reference';
  return patterns.REFERENCES_TITLE.test(title) ? 'reference' : undefined;
}

/** The end of a boilerplate part is often unmarked, so each block must itself look like that kind of boilerplate. */
function looksLike(part: BoilerplateKind, block: DocumentBlock): boolean {
  const text = blockText(block);
  const isProse = isStatement(text) && countWords(text) > 4;
  const isSetting = SETTING.test(text);
  switch (part) {
    case 'contents':
      return countWords(text) <= 14 && !endsSentence(text) && (block.type !== 'row' || /\d$/.test(text));
    case 'history':
      return true;
    case 'read-me':
      return patterns.ABOUT_THE_FILE.test(text);
    case 'reference':
      return patterns.CITATION.test(text) || !(isProse || isSetting);
    case 'maybe-reference':
      return (
        patterns.CITATION.test(text) && (!isProse || !/^\D*\d{4}\D*$/.test(text) || /\(\d{4}\)|https?:/.test(text))
      );
    case 'credits':
      if (patterns.THANKS_OR_LICENCE.test(text)) return true;
      if (isSetting || (patterns.GAME_WORD.test(text) && !/\p{Lu}\p{Ll}+ \p{Lu}/u.test(text))) return false;
      return !isProse || patterns.CREDIT_LINE.test(text);
    case 'maybe-credits': {
      if (text.length > LONGEST_LINE || isSetting || /^(?:team|credit)s? /i.test(text)) return false;
      const [first = ''] = text.split(' | ');
      return (
        (patterns.PERSON.test(first) && !patterns.GAME_WORD.test(first)) ||
        (!isProse && patterns.CREDIT_LINE.test(text) && !/[:：] ?\p{Ll}+ \p{Ll}/u.test(text)) ||
        /\bby \p{Lu}/u.test(text)
      );
    }
  }
}

/** A name with a small number or a switch, such as "Max size: 6". A year or a student's number is longer. */
const SETTING = /(?:[:：=]| \|) ?(?:[+$]?\d{1,3}(?:,\d{3})*(?![\d@])|\d+00\b|(?:on|off|yes|no)$)/i;

/** A title alone condemns nothing: a chest has "Contents" too, and a game may show its "Update history". */
function isConfirmed(
  part: BoilerplateKind,
  lines: readonly DocumentBlock[],
  titles: ReadonlyMap<string, number>,
): boolean {
  const texts = lines.map((line) => blockText(line).slice(0, LONGEST_LINE * 2));
  if (part === 'history') return texts.some((text) => patterns.SIGN_OF_CHANGE.test(text));
  if (part !== 'contents') return true;
  return texts.some(
    (text) =>
      titles.has(entryKeyOf(text)) || (/\d$/.test(text) && !/[:：x×] ?\d+$/.test(text)) || /^\d+\.\d/.test(text),
  );
}

const REASON_OF_PART: Record<BoilerplateKind, LeftOutReason> = {
  contents: 'contents',
  history: 'history',
  credits: 'credits',
  'maybe-credits': 'credits',
  reference: 'reference',
  'maybe-reference': 'reference',
  'read-me': 'instructions',
};

/**
 * Marks the blocks under a title such as "Contents". The title may be a heading, or the line before a list or table.
 */
function markParts(blocks: readonly DocumentBlock[], reasons: ReasonsByBlock): void {
  const parts: { kind: BoilerplateKind; title: DocumentBlock; lines: Map<number, DocumentBlock> }[] = [];
  let open: (typeof parts)[number] | undefined;
  blocks.forEach((block, index) => {
    if (open && !continuesPart(open.kind, open.title, block)) open = undefined;
    const next = blocks[index + 1];
    const kind = open || block.type === 'row' ? undefined : kindOfTitle(block.text);
    if (kind && next && (block.type === 'heading' || (continuesPart(kind, block, next) && looksLike(kind, next)))) {
      open = { kind, title: block, lines: new Map([[index, block]]) };
      parts.push(open);
    } else if (open && looksLike(open.kind, block)) open.lines.set(index, block);
  });
  const titles = headingsByKey(blocks);
  for (const { kind, lines } of parts) {
    if (!isConfirmed(kind, [...lines.values()].slice(1), titles)) continue;
    for (const [index, { type }] of lines) if (type !== 'heading') reasons.set(index, REASON_OF_PART[kind]);
  }
}

function continuesPart(part: BoilerplateKind, title: DocumentBlock, block: DocumentBlock): boolean {
  if (title.type === 'item') return block.type === 'item' && block.depth > title.depth;
  if (block.type === 'heading') {
    return part === 'history' && title.type === 'heading' && patterns.VERSION_TITLE.test(block.text);
  }
  if (title.type === 'heading' || block.type !== 'paragraph') return true;
  return [patterns.VERSION_TITLE, patterns.LEADER_LINE].some((pattern) =>
    pattern.test(block.text.slice(-LONGEST_LINE)),
  );
}

const DATE_HEADER = /^(?:date|version|ver\.?|rev(?:ision)?\.?|(?:修[改订]|更新)?(?:日期|时间)|版本号?)$/i;
const AUTHOR_HEADER =
  /^(?:authors?|editor|(?:changed|revised|modified) by|by|who|作者|(?:修[改订]|编[写辑]|更新)[人者])$/i;
const CHANGE_HEADER =
  /^(?:changes?(?: description| made)?|summary of changes|(?:修[改订]|更新|变更)(?:内容|说明|记录|描述))$/i;
const CONTACT_HEADER = /^(?:e-?mail|student (?:id|number)|学号|邮箱|分工)$/i;
const REQUIREMENT_HEADER = /requirement|^id$|需求|编号/i;

function markTables(blocks: readonly DocumentBlock[], reasons: ReasonsByBlock): void {
  for (const { header, start, end } of tablesOf(blocks)) {
    const count = (pattern: RegExp): number => header.filter((cell) => pattern.test(cell)).length;
    if (count(REQUIREMENT_HEADER) > 0) continue;
    const isHistory =
      /^(?:version|rev(?:ision)?|版本号?)\n(?:description|notes?|comments?|描述|说明|内容)$/i.test(header.join('\n')) ||
      (count(DATE_HEADER) > 0 && count(AUTHOR_HEADER) + count(CHANGE_HEADER) > 0) ||
      (count(DATE_HEADER) > 1 &&
        header.slice(0, 2).every((cell) => DATE_HEADER.test(cell) || headerKindOf(cell) === 'counter'));
    if (!isHistory && count(CONTACT_HEADER) === 0) continue;
    for (let index = start; index < end; index++) reasons.set(index, isHistory ? 'history' : 'credits');
  }
}

const FIGURE = /^\P{L}*\d\P{L}*\p{L}{0,8}$/u;
/** A comma that is not followed by three digits is a decimal point. */
const plainFigure = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/,(?=\d\d?(?!\d))/, '.')
    .replace(/[,$€£¥]/g, '');
const amountOf = (cell = ''): number => Number.parseFloat(plainFigure(cell));

/** A total has nothing but figures beside its label. "Total ammo" may be a setting, so such a row must also add up. */
function markTotals(blocks: readonly DocumentBlock[], reasons: ReasonsByBlock): void {
  for (const { rows } of tablesOf(blocks)) {
    let sums: number[] = [];
    let summed = 0;
    for (const { block, cells } of rows) {
      const [label = '', ...figures] = cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell));
      const addsUp =
        summed > 1 && sums.some((sum, column) => sum > 0 && Math.abs(sum - amountOf(cells[column])) < 1e-6);
      const isNamed = patterns.TOTAL_LABEL.test(label) || (addsUp && patterns.TOTAL_OF.test(label));
      if (isNamed && block !== rows[0]?.block && figures.every((cell) => FIGURE.test(cell.slice(0, 40)))) {
        if (!reasons.has(block)) reasons.set(block, 'total');
      } else {
        sums = cells.map((cell, column) => (sums[column] ?? 0) + (amountOf(cell) || 0));
        summed++;
      }
    }
  }
}

/** "Average" may also be a difficulty, so each figure of such a row must be the mean of those above it. */
function markAverages(blocks: readonly DocumentBlock[], reasons: ReasonsByBlock): void {
  for (const { rows } of tablesOf(blocks)) {
    let columns: { sum: number; count: number }[] = [];
    const isMean = (cell: string, column: number): boolean => {
      const { sum = 0, count = 0 } = columns[column] ?? {};
      const decimals = /\.(\d+)/.exec(plainFigure(cell))?.[1]?.length ?? 0;
      return count > 1 && Math.abs(sum / count - amountOf(cell)) < 10 ** -decimals;
    };
    for (const { block, cells } of rows.filter((row) => !reasons.has(row.block))) {
      const figures = [...cells.entries()].filter(([, cell]) => !Number.isNaN(amountOf(cell)));
      const isNamed = figures.length > 0 && cells.some((cell) => patterns.AVERAGE_LABEL.test(cell));
      if (isNamed && figures.every(([column, cell]) => isMean(cell, column))) {
        reasons.set(block, 'total');
        columns = [];
        continue;
      }
      for (const [column, cell] of figures) {
        const { sum = 0, count = 0 } = columns[column] ?? {};
        columns[column] = { sum: sum + amountOf(cell), count: count + 1 };
      }
    }
  }
}

const LINE_PATTERNS: readonly (readonly [RegExp, LeftOutReason])[] = [
  [patterns.LEADER_LINE, 'contents'],
  [/^(?:table of contents|目录)[:：]?$/i, 'contents'],
  [patterns.CHANGE_LINE, 'history'],
  [patterns.IMPRINT, 'cover'],
  [patterns.DATE_OR_VERSION, 'cover'],
  [patterns.PAGE_NUMBER, 'page-header'],
  [patterns.TRACKING_LINE, 'column'],
  [patterns.TAGS_ALONE, 'column'],
  [patterns.CAPTION, 'image'],
  [patterns.PICTURE_FILE, 'image'],
  [patterns.NOT_EXPORTED, 'image'],
  [patterns.ADDRESS_ALONE, 'reference'],
  [patterns.CODE_LINE, 'code'],
  [patterns.PLACEHOLDER, 'no-words'],
  [patterns.EMPTY_SLOT, 'no-words'],
];

function markLines(blocks: readonly DocumentBlock[], reasons: ReasonsByBlock): void {
  blocks.forEach((block, index) => {
    if (block.type === 'heading' || reasons.has(index)) return;
    const reason = block.type === 'code' ? 'code' : reasonOfLine(blockText(block), block.type === 'row');
    if (reason) reasons.set(index, reason);
  });
}

function reasonOfLine(text: string, isRow: boolean): LeftOutReason | undefined {
  if (!(isRow ? /[\p{L}\p{N}]/u : /\p{L}/u).test(text)) return 'no-words';
  if (text.length > LONGEST_LINE * 2) return undefined;
  if (isRow) return patterns.IMPRINT.test(text) ? 'cover' : undefined;
  return LINE_PATTERNS.find(([pattern]) => pattern.test(text))?.[1];
}

const LONGEST_COVER = 30;

/** Marks the short lines before the first section. Headings at the very start are the title, not a section. */
function markCover(blocks: readonly DocumentBlock[], reasons: ReasonsByBlock): void {
  const front = blocks.slice(0, LONGEST_COVER);
  const first = front.findIndex(({ type }) => type !== 'heading');
  const section = front.findIndex(({ type }, index) => index > first && type === 'heading');
  const lines = front.slice(0, section < 0 ? first + 4 : section).map((block, index) => ({ block, index }));
  const isUnderTitle = first < 2 || section >= 0;
  const short = lines.filter(({ block }) => block.type !== 'heading' && countWords(blockText(block)) <= 12);
  for (const { block, index } of short) {
    const text = blockText(block);
    const isLine = block.type !== 'row' || block.cells.length === 2;
    const saysMore =
      isStatement(text) || /[:|] .*\b\p{Ll}+ \p{Ll}+ \p{Ll}/u.test(text) || (section < 0 && block.type !== 'paragraph');
    if (
      isUnderTitle &&
      isLine &&
      !reasons.has(index) &&
      (patterns.COVER_LINE.test(text) || patterns.BYLINE.test(text)) &&
      !saysMore
    ) {
      reasons.set(index, 'cover');
    }
  }
  if (section < 0 || !short.some(({ index }) => reasons.has(index))) return;
  for (const { block, index } of short) {
    const leadsList = blocks[index + 1]?.type === 'item' || endsWithColon(blockText(block));
    const isTitle =
      block.type === 'paragraph' && !leadsList && (isName(block.text) || patterns.PERSON.test(block.text));
    if (isTitle && !reasons.has(index)) reasons.set(index, 'cover');
  }
}

const SHORTEST_CONTENTS = 3;

/** What a heading and its entry in a table of contents have in common: the title, without a page number. */
function entryKeyOf(text: string): string {
  return titleOf(
    text
      .slice(0, LONGEST_LINE)
      .replace(/(?: \|)? \d+$/, '')
      .replaceAll(' | ', ' '),
  ).toLowerCase();
}

/** The index of the last heading with each key. */
function headingsByKey(blocks: readonly DocumentBlock[]): Map<string, number> {
  return new Map(blocks.flatMap((block, index) => (block.type === 'heading' ? [[entryKeyOf(block.text), index]] : [])));
}

/** Marks a table of contents that has no title: consecutive lines near the top that repeat later headings. */
function markUntitledContents(blocks: readonly DocumentBlock[], reasons: ReasonsByBlock): void {
  const headings = headingsByKey(blocks);
  // In a PDF, entries with no dots before their page numbers read as a table.
  for (const { start, end, rows } of tablesOf(blocks)) {
    const hasPages = rows.every(
      ({ cells }, at) => cells.length < 4 && Number(cells.at(-1)) >= Number(rows[at - 1]?.cells.at(-1) ?? 1),
    );
    const isNumbered = rows.every(({ cells }) => /^\d/.test(cells[0] ?? ''));
    const named = rows.filter(({ cells }) => (headings.get(entryKeyOf(cells.join(' '))) ?? 0) >= end).length;
    const hasHeader = blocks.slice(start, start + 1).some((row) => /\p{L}$/u.test(blockText(row)));
    if (
      !hasPages ||
      hasHeader ||
      rows.length < SHORTEST_CONTENTS ||
      named < (isNumbered ? 1 : Math.max(SHORTEST_CONTENTS, rows.length / 2))
    )
      continue;
    for (let index = start; index < end; index++) reasons.set(index, 'contents');
  }
  let run: number[] = [];
  let statements = 0;
  for (const [index, block] of blocks.entries()) {
    const key = block.type === 'item' || block.type === 'paragraph' ? entryKeyOf(block.text) : '';
    const named = headings.get(key) ?? 0;
    if (named > index) run.push(index);
    else {
      if (run.length >= SHORTEST_CONTENTS) for (const each of run) reasons.set(each, 'contents');
      run = [];
      if (endsSentence(key) && ++statements > 10) return;
    }
  }
}
