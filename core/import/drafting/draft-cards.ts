import { blockText, type ColumnRole, type DocumentBlock } from '../../../schemas/outline';
import { sectionsOf } from '../../document/sections';
import type { Draft, LeftOut } from '../draft';
import { boilerplateOf } from './boilerplate';
import { columnRolesOf } from './column-roles';
import { headingDraft } from './heading-drafts';
import { type LeadIn, leadInsOf } from './lead-ins';
import { depthOf, type ParentLine, type ProsePart, proseParts } from './prose-drafts';
import { tableDrafts } from './table-drafts';
import { tablesOf } from './tables';
import { labelSharer } from './topics';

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

/** Turns an outline into draft cards, and lists everything that was left out. */
export function draftCards(blocks: readonly DocumentBlock[]): DraftedCards {
  const boilerplate = boilerplateOf(blocks);
  const sections = sectionsOf(blocks);
  const tablesByStart = new Map(tablesOf(blocks).map((table) => [table.start, table]));
  const drafts: Draft[] = [];
  const leftOut: LeftOut[] = [];
  const tables: TableColumns[] = [];
  let parents: ParentLine[] = [];
  const leadIns = leadInsOf(blocks, (index) => boilerplate.has(index));
  const prose: (ProsePart & { block: number; depth: number })[] = [];
  let leadIn: LeadIn | undefined;
  /** The lines that made no card of their own, because they label what is under them. */
  const labels: { text: string; block: number; line: ParentLine }[] = [];

  const firstChildOf = (depth: number, index: number): DocumentBlock | undefined => {
    const next = blocks[index + 1];
    if (next?.type === 'row') return next;
    return next?.type === 'item' && next.depth > depth && !boilerplate.has(index + 1) ? next : undefined;
  };

  blocks.forEach((block, index) => {
    const section = sections[index];
    const reason = boilerplate.get(index);
    if (reason && blockText(block)) leftOut.push({ reason, text: blockText(block), block: index });
    if (block.type === 'heading') {
      parents = [];
      leadIn = leadIns.get(index);
      const rule = headingDraft(block.text);
      if (rule) drafts.push({ ...rule, section, block: index });
    }
    if (leadIn && index >= leadIn.end) leadIn = undefined;
    if (block.type === 'paragraph' || block.type === 'item') {
      const depth = depthOf(block);
      parents = parents.filter((line) => line.depth < depth);
      if (reason) return;
      const own = leadIns.get(index);
      if (own) {
        leadIn = own;
        labels.push({ text: block.text, block: index, line: own.line });
        return;
      }
      const above = leadIn ? [...parents, leadIn.line] : [...parents];
      const last = prose.at(-1);
      const previous = last?.block === index - 1 && last.depth === depth ? last : undefined;
      const { parts, parent } = proseParts(block, above, firstChildOf(depth, index), previous);
      for (const part of parts) prose.push({ ...part, block: index, depth });
      if (parts.length === 0) labels.push({ text: block.text, block: index, line: parent });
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

  const shareLabels = labelSharer(prose);
  for (const part of prose) {
    const { block, range, id } = part;
    drafts.push({ ...shareLabels(part, sections[block]), block, range, id });
  }
  const shown = new Set(prose.flatMap(({ context }) => context));
  for (const { text, block, line } of labels) if (!shown.has(line)) leftOut.push({ reason: 'no-words', text, block });
  return { drafts: drafts.sort((a, b) => a.block - b.block), leftOut, tables };
}
