import { dequal } from 'dequal';
import type { Marked } from '../../schemas/assistant-mark';
import { isObject, own } from '../../schemas/json';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { patched } from '../collections';
import { newProject } from '../project/new-project';
import { byKey, isKeyed, type SchemaPath } from './list-keys';
import { findRenumberings, renumbered } from './rename-requirements';

/** A card is in a class, a detail of another card, set aside, or unplaced if it has none of these fields. */
export type CardPlacement = Pick<Requirement, 'placedIn' | 'partOf' | 'skip'>;

export function cardPlacementOf({ placedIn, partOf, skip }: CardPlacement): CardPlacement {
  return patched<CardPlacement>({}, { placedIn, partOf, skip });
}

/** A report lists the kinds in this order. */
export const CHANGE_KINDS = ['added', 'removed', 'moved', 'reworded', 'needs', 'renumbered', 'changed'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface ProjectChange {
  readonly kind: ChangeKind;
  readonly of: 'requirement' | 'class' | 'link' | 'document' | 'comment' | 'project';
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
  readonly changes: readonly ProjectChange[];
}

/** Compares two projects by meaning. Layout, order and a card's position in its document are ignored. */
export function compareProjects(earlier: Project, after: Project): Comparison {
  const newIds = findRenumberings(earlier, after);
  const before = renumbered(earlier, newIds);
  const changes = [
    ...[...after.requirements.values()].flatMap((card) => cardChanges(before.requirements.get(card.id), card)),
    ...[...before.requirements.values()]
      .filter(({ id }) => !after.requirements.has(id))
      .map((card) => wholeChange('requirement', card.id, card, undefined)),
    ...[...newIds].map(
      ([was, id]): ProjectChange => ({ kind: 'renumbered', of: 'requirement', id, field: [], before: was, after: id }),
    ),
    ...classChanges(before, after),
    ...itemChanges(before.links, after.links, '/links').map(([was, is]) =>
      wholeChange('link', (is ?? was)?.from, was, is),
    ),
    ...itemChanges(before.documents, after.documents, '/documents').map(([was, is]) =>
      wholeChange('document', (is ?? was)?.id, was?.name, is?.name),
    ),
    ...itemChanges(before.comments ?? [], after.comments ?? [], '/comments').map(([was, is]) =>
      wholeChange('comment', (is ?? was)?.id, was, is),
    ),
    ...fieldChanges(settingsOf(before), settingsOf(after), '').map(
      (change): ProjectChange => ({ kind: 'changed', of: 'project', ...change }),
    ),
  ];
  return { before, after, changes };
}

function wholeChange(of: ProjectChange['of'], id: string | undefined, before: unknown, after: unknown): ProjectChange {
  const kind = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';
  return { kind, of, id, field: [], before, after };
}

const KINDS_BY_FIELD = new Map<string | undefined, ChangeKind>([
  ['text', 'reworded'],
  ['needs', 'needs'],
]);

function cardChanges(before: Requirement | undefined, after: Requirement): ProjectChange[] {
  if (before === after) return [];
  const { id } = after;
  if (!before) return [wholeChange('requirement', id, undefined, after)];
  const changes = fieldChanges(otherFieldsOf(before), otherFieldsOf(after), '/requirements[]').map(
    (change): ProjectChange => ({
      kind: KINDS_BY_FIELD.get(change.field[0]) ?? 'changed',
      of: 'requirement',
      id,
      ...change,
    }),
  );
  const [from, to] = [effectivePlacement(before), effectivePlacement(after)];
  return dequal(from, to)
    ? changes
    : [{ kind: 'moved', of: 'requirement', id, field: [], before: from, after: to }, ...changes];
}

function effectivePlacement({ placedIn, partOf, skip }: Requirement): CardPlacement {
  return cardPlacementOf(skip ? { skip } : { placedIn, partOf });
}

function otherFieldsOf({
  placedIn,
  partOf,
  skip,
  source,
  derived,
  assistant,
  status = 'proposed',
  ...details
}: Requirement): object {
  return { ...details, status, ...markOf({ assistant }) };
}

/** What an assistant set shows as changes of its own, so its mark is compared only as being there or not. */
const markOf = ({ assistant }: Marked): object => ({ assistant: assistant && true });

function classChanges(before: Project, after: Project): ProjectChange[] {
  return itemChanges(before.classes, after.classes, '/classes').flatMap(([was, is]) => {
    if (!was || !is) return [wholeChange('class', (is ?? was)?.id, was, is)];
    return fieldChanges({ ...was, ...markOf(was) }, { ...is, ...markOf(is) }, '/classes[]').map(
      (change): ProjectChange => ({ kind: 'changed', of: 'class', id: is.id, ...change }),
    );
  });
}

function settingsOf({
  requirements,
  classes,
  links,
  documents,
  nextId,
  renumberings,
  importedCells,
  layout,
  graphLayout,
  reviews,
  comments,
  signatures,
  ...settings
}: Project): object {
  // A review's decisions already show as changes to the cards.
  return {
    ...settings,
    ...markOf(settings),
    signatures: signatures?.map(({ terms, ...signature }) => signature),
    reviews: reviews?.map(({ id, date }) => ({ id, date })),
  };
}

export interface FieldChange {
  /** The path to the field, such as `needs`, `lasts`. For an item of a list, the path ends at the list. */
  readonly field: readonly string[];
  readonly before?: unknown;
  readonly after?: unknown;
}

/** Finds the innermost fields in which two objects differ. A keyed list is compared item by item, ignoring order. */
function fieldChanges(before: unknown, after: unknown, shape: SchemaPath, field: string[] = []): FieldChange[] {
  if (dequal(before, after)) return [];
  const present = [before, after].filter((each) => each !== undefined);
  if (present.every(isObject)) {
    return [...new Set(present.flatMap(Object.keys))].flatMap((key) =>
      fieldChanges(own(before, key), own(after, key), `${shape}/${key}`, [...field, key]),
    );
  }
  if (present.every((each) => Array.isArray(each) && isKeyed(each, shape))) {
    return itemChanges(Array.isArray(before) ? before : [], Array.isArray(after) ? after : [], shape).map(
      ([was, is]) => ({ field, before: was, after: is }),
    );
  }
  return [{ field, before, after }];
}

/** Pairs the old and new versions of each changed item of a keyed list. Added items come last. */
function itemChanges<Item>(
  before: readonly Item[],
  after: readonly Item[],
  shape: SchemaPath,
): [before: Item | undefined, after: Item | undefined][] {
  if (before === after) return [];
  const [had, has] = [byKey(before, shape), byKey(after, shape)];
  return [...new Set([...had.keys(), ...has.keys()])]
    .filter((key) => !dequal(had.get(key), has.get(key)))
    .map((key) => [had.get(key), has.get(key)]);
}

/** Represents a version in which the file did not exist. It copies the name and game settings from `like`. */
export function emptyProject(like?: Project): Project {
  return { ...newProject(like?.name ?? '', like?.game), classes: [] };
}

/**
 * Makes a project from another file reuse the card objects of `other` wherever they are equal.
 * Guesses and findings are memoized per card object, so only the cards that differ are analysed twice.
 */
export function withSharedCards(project: Project, other: Project): Project {
  const shared = <Item>(own: Item, theirs: Item | undefined): Item => (theirs && dequal(own, theirs) ? theirs : own);
  const cards = [...project.requirements].map(([id, card]) => [id, shared(card, other.requirements.get(id))] as const);
  return {
    ...project,
    requirements: new Map(cards),
    links: shared(project.links, other.links),
    documents: shared(project.documents, other.documents),
  };
}
