import { blockText, type ColumnRole, type DocumentBlock } from '../../../schemas/outline';
import { withoutColon } from '../../document/prose';
import { sectionsOf } from '../../document/sections';
import type { Draft, LeftOut } from '../draft';
import { boilerplateOf } from './boilerplate';
import { columnRolesOf } from './column-roles';
import { depthOf, headingDraft, isBareItem, leadInOf, type ParentLine, proseDrafts } from './prose-drafts';
import { tableDrafts } from './table-drafts';
import { tablesOf } from './tables';

/** A table's columns as they were read, for a person to correct. */
export interface TableColumns {
  /** The index of the table's first block. */
  readonly block: number;
  readonly section: string | undefined;
  readonly columns: readonly { readonly header: string; readonly sample: string; readonly role: ColumnRole }[];
  /** The text of the first card made from the table. */
  readonly example: string | undefined;
}

export interface DraftedCards {
  readonly drafts: readonly Draft[];
  readonly leftOut: readonly LeftOut[];
  readonly tables: readonly TableColumns[];
}

/** How many blocks after a label its first card may come, since labels nest. */
const LOOKAHEAD = [1, 2, 3];

/** Turns an outline into draft cards, and lists everything that was left out. */
export function draftCards(blocks: readonly DocumentBlock[]): DraftedCards {
  const boilerplate = boilerplateOf(blocks);
  const sections = sectionsOf(blocks);
  const tablesByStart = new Map(tablesOf(blocks).map((table) => [table.start, table]));
  const drafts: Draft[] = [];
  const leftOut: LeftOut[] = [];
  const tables: TableColumns[] = [];
  let parents: ParentLine[] = [];
  let leadIn: ParentLine | undefined;
  /** The lines that made no card of their own, because they label what is under them. */
  const labels: (LeftOut & { block: number })[] = [];

  const firstChildOf = (depth: number, index: number): DocumentBlock | undefined => {
    const next = blocks[index + 1];
    if (next?.type === 'row') return next;
    return next?.type === 'item' && next.depth > depth && !boilerplate.has(index + 1) ? next : undefined;
  };

  blocks.forEach((block, index) => {
    const section = sections[index];
    const reason = boilerplate.get(index) ?? (leadInOf(block, blocks[index + 1]) && 'no-words');
    if (reason && blockText(block)) leftOut.push({ reason, text: blockText(block), block: index });
    if (block.type === 'heading') {
      parents = [];
      const rule = headingDraft(block.text);
      if (rule) drafts.push({ ...rule, section, block: index });
    }
    const before = boilerplate.has(index - 1) ? undefined : blocks[index - 1];
    leadIn = leadInOf(before, block) ?? (isBareItem(before) && isBareItem(block) ? leadIn : undefined);
    if (block.type === 'paragraph' || block.type === 'item') {
      parents = parents.filter(({ depth }) => depth < depthOf(block));
      if (reason) return;
      if (leadIn) parents.push(leadIn);
      const { parts, parent } = proseDrafts(block, parents, firstChildOf(depthOf(block), index));
      for (const part of parts) drafts.push({ ...part, section, block: index });
      if (parts.length === 0) labels.push({ reason: 'no-words', text: block.text, block: index });
      parents.push(parent);
    }
    const whole = tablesByStart.get(index);
    const rows = whole?.rows.filter((row) => !boilerplate.has(row.block));
    if (!whole || !rows?.length) return;
    const table = { ...whole, rows };
    const columns = columnRolesOf(table).map((role, column) => ({
      role,
      header: table.header[column] ?? '',
      sample: rows.find(({ cells }) => cells[column])?.cells[column] ?? '',
    }));
    const made = tableDrafts(
      table,
      columns.map(({ role }) => role),
      section,
    );
    tables.push({ block: index, section, columns, example: made[0]?.text });
    for (const draft of made) drafts.push(draft);
    const ignored = columns.filter(
      ({ role, header, sample }) => role === 'ignore' && sample && /\p{L}|#/u.test(header || sample),
    );
    if (ignored.length > 0)
      leftOut.push({ reason: 'column', text: ignored.map(({ header, sample }) => header || sample).join(', ') });
    const used = new Set(made.map((draft) => draft.block));
    for (const row of rows) {
      if (!used.has(row.block)) leftOut.push({ reason: 'no-words', text: row.cells.join(' | '), block: row.block });
    }
  });
  const firstTexts = new Map(drafts.toReversed().map(({ block, text }) => [block, text]));
  const unused = labels.filter(
    ({ text, block }) => !LOOKAHEAD.some((ahead) => firstTexts.get(block + ahead)?.includes(withoutColon(text))),
  );
  return { drafts, leftOut: [...leftOut, ...unused], tables };
}
