import { dequal } from 'dequal';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { fieldChanges, itemChanges } from './field-changes';
import { type Place, placeOf } from './place-of';
import { renumbered } from './renumbered';
import { renumberings } from './renumberings';

/** A report lists the kinds in this order. */
export const CHANGE_KINDS = ['added', 'removed', 'moved', 'reworded', 'needs', 'renumbered', 'changed'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface Change {
  readonly kind: ChangeKind;
  readonly of: 'requirement' | 'class' | 'link' | 'document' | 'project';
  /** The item's id, as in the later project if it is there. A link uses the id of the requirement that it starts at. */
  readonly id?: string;
  /** The path to the changed field. It is empty if the whole item, or its placement, changed. */
  readonly field: readonly string[];
  readonly before?: unknown;
  readonly after?: unknown;
}

export interface Comparison {
  /** The earlier project, in which renumbered cards already have their later ids. */
  readonly before: Project;
  readonly after: Project;
  readonly changes: readonly Change[];
}

/** Compares two projects by meaning. Layout, order and a card's position in its document are ignored. */
export function compareProjects(earlier: Project, after: Project): Comparison {
  const newIds = renumberings(earlier, after);
  const before = renumbered(earlier, newIds);
  const changes = [
    ...[...after.requirements.values()].flatMap((card) => cardChanges(before.requirements.get(card.id), card)),
    ...[...before.requirements.values()]
      .filter(({ id }) => !after.requirements.has(id))
      .map((card) => wholeChange('requirement', card.id, card, undefined)),
    ...[...newIds].map(
      ([was, id]): Change => ({ kind: 'renumbered', of: 'requirement', id, field: [], before: was, after: id }),
    ),
    ...classChanges(before, after),
    ...itemChanges(before.links, after.links, '/links').map(([was, is]) =>
      wholeChange('link', (is ?? was)?.from, was, is),
    ),
    ...itemChanges(before.documents, after.documents, '/documents').map(([was, is]) =>
      wholeChange('document', (is ?? was)?.id, was?.name, is?.name),
    ),
    ...fieldChanges(settingsOf(before), settingsOf(after), '').map(
      (change): Change => ({ kind: 'changed', of: 'project', ...change }),
    ),
  ];
  return { before, after, changes };
}

function wholeChange(of: Change['of'], id: string | undefined, before: unknown, after: unknown): Change {
  const kind = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';
  return { kind, of, id, field: [], before, after };
}

const KINDS_BY_FIELD = new Map<string | undefined, ChangeKind>([
  ['text', 'reworded'],
  ['needs', 'needs'],
]);

function cardChanges(before: Requirement | undefined, after: Requirement): Change[] {
  if (before === after) return [];
  const { id } = after;
  if (!before) return [wholeChange('requirement', id, undefined, after)];
  const changes = fieldChanges(detailsOf(before), detailsOf(after), '/requirements[]').map(
    (change): Change => ({ kind: KINDS_BY_FIELD.get(change.field[0]) ?? 'changed', of: 'requirement', id, ...change }),
  );
  const [from, to] = [meantPlace(before), meantPlace(after)];
  return dequal(from, to)
    ? changes
    : [{ kind: 'moved', of: 'requirement', id, field: [], before: from, after: to }, ...changes];
}

function meantPlace({ placedIn, skip }: Requirement): Place {
  return placeOf(skip ? { skip } : { placedIn });
}

function detailsOf({ placedIn, skip, source, status = 'proposed', ...details }: Requirement): object {
  return { ...details, status };
}

function classChanges(before: Project, after: Project): Change[] {
  return itemChanges(before.classes, after.classes, '/classes').flatMap(([was, is]) => {
    if (!was || !is) return [wholeChange('class', (is ?? was)?.id, was, is)];
    return fieldChanges(was, is, '/classes[]').map(
      (change): Change => ({ kind: 'changed', of: 'class', id: is.id, ...change }),
    );
  });
}

function settingsOf({
  requirements,
  classes,
  links,
  documents,
  nextId,
  layout,
  reviews,
  ...settings
}: Project): object {
  // A review's decisions already show as changes to the cards.
  return { ...settings, reviews: reviews?.map(({ id, date }) => ({ id, date })) };
}
