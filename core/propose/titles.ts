import type { DesignDocument } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { isName, runInLabelOf } from '../document/prose';
import { documentOf, headingsOf } from '../document/sections';
import { tablesOf } from '../import/drafting/tables';
import { memoize } from '../memoize';
import { titleOfDocument } from './passages';
import { readTerm } from './terms';

/** Words that stand over a card, or at its head, and may name what it is about. */
export interface Title {
  readonly text: string;
  /** A `label` is the card's own, a `column` is the header over the name in its row, and `document` is over all. */
  readonly role: 'document' | 'heading' | 'column' | 'label';
}

const isCategory = (header: string): boolean => ['root', 'category'].includes(readTerm(header)?.head?.use ?? '');

/** By block, the header over a row's name. The name is the card's label, unless a later column such as "Enemy" has it. */
const rowTitlesOf = memoize(({ blocks }: DesignDocument) => {
  const titles = new Map<number, { column: string; name?: string }>();
  for (const { header, rows } of tablesOf(blocks)) {
    const at = readTerm(header[0] ?? '')?.kind ? 0 : Math.max(0, header.findIndex(isCategory));
    const column = header[at];
    if (column)
      for (const { block, cells } of rows) titles.set(block, { column, name: at > 0 ? cells[at] : undefined });
  }
  return titles;
});

const BEFORE_A_DASH = /^([^:：.。,，]{1,40}?)(?: [-–—]+ |——)/;
const BEFORE_A_BRACKET = /^([^:：.。,，(（]{1,40})[(（][^)）]*[)）]?$/;

/** "Bounty: 5" and "Delay: 2 s" label a value, and no thing. */
const BARE_FIGURE = /^\d[\d.,]* ?(?:%|m?s|seconds?|c?m|[秒米点天])?[.。]?$/;

/** The labels that a card's text starts with. A card that is only a name is its own label. */
function labelsOf(text: string): string[] {
  const path = text.slice(0, 200).split(' › ');
  const last = path.pop() ?? '';
  const label = runInLabelOf(last) ?? BEFORE_A_DASH.exec(last)?.[1] ?? BEFORE_A_BRACKET.exec(last)?.[1];
  const rest = last.slice(label?.length).replace(/^[\s:：]+/, '');
  if (label === undefined) return isName(last, 4) ? [...path, last] : path;
  if (BARE_FIGURE.test(rest)) return path;
  // "Weapons: Pistol" is an item under its label.
  const item = runInLabelOf(rest) ?? (isName(rest, 3) && !/\d/.test(rest) ? rest : []);
  return [...path, ...label.split(/ [-–—] /)].concat(item);
}

export const withoutLabel = (text: string): string => text.replace(/^[^:：]{1,48}(?:: |：)/, '');

/** A card's titles, outermost first. */
export function titlesOf(project: Project, card: Requirement): Title[] {
  const document = documentOf(project, card.source);
  const row = document && card.source && rowTitlesOf(document).get(card.source.block);
  const title = document && titleOfDocument(document);
  const labels = row?.name ? [row.name] : labelsOf(card.text);
  return [
    ...headingsOf(project, card).map((text): Title => ({ text, role: text === title ? 'document' : 'heading' })),
    ...(row ? [{ text: row.column, role: 'column' } as const] : []),
    ...labels.map((text): Title => ({ text, role: 'label' })),
  ];
}
