import type { DesignDocument } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { isName, runInLabelOf } from '../document/prose';
import { headingsOf } from '../document/sections';
import { tablesOf } from '../import/drafting/tables';
import { memoize } from '../memoize';

/** Words that stand over a card, or at its head, and may name what it is about. */
export interface Title {
  readonly text: string;
  /** A `label` is the card's own, and a `column` is the header over the first cell of its row. */
  readonly role: 'heading' | 'column' | 'label';
}

const firstHeadersOf = memoize(
  ({ blocks }: DesignDocument) =>
    new Map(tablesOf(blocks).flatMap(({ header, rows }) => rows.map(({ block }) => [block, header[0]] as const))),
);

const BEFORE_A_DASH = /^([^:：.。,，]{1,40}?)(?: [-–—]+ |——)/;
const BEFORE_A_BRACKET = /^([^:：.。,，(（]{1,40})[(（][^)）]*[)）]?$/;

/** The labels that a card's text starts with. A card that is only a name is its own label. */
function labelsOf(text: string): string[] {
  const path = text.slice(0, 200).split(' › ');
  const last = path.pop() ?? '';
  const label = runInLabelOf(last) ?? BEFORE_A_DASH.exec(last)?.[1] ?? BEFORE_A_BRACKET.exec(last)?.[1];
  const rest = last.slice(label?.length).replace(/^[\s:：]+/, '');
  if (label === undefined) return isName(last, 4) ? [...path, last] : path;
  // "Weapons: Pistol" is an item under its label.
  const item = runInLabelOf(rest) ?? (isName(rest, 3) && !/\d/.test(rest) ? rest : []);
  return [...path, ...label.split(/ [-–—] /)].concat(item);
}

export const withoutLabel = (text: string): string => text.replace(/^[^:：]{1,48}(?:: |：)/, '');

/** A card's titles, outermost first. */
export function titlesOf(project: Project, card: Requirement): Title[] {
  const document = project.documents.find(({ id }) => id === card.source?.document);
  const column = document && card.source && firstHeadersOf(document).get(card.source.block);
  return [
    ...headingsOf(project, card).map((text): Title => ({ text, role: 'heading' })),
    ...(column ? [{ text: column, role: 'column' } as const] : []),
    ...labelsOf(card.text).map((text): Title => ({ text, role: 'label' })),
  ];
}
