import { own } from '../../schemas/json';

/** A path in the project file with the ids left out, such as `/requirements[]/waivers`. */
export type SchemaPath = string;

type KeyOf = (item: unknown) => string;

const by =
  (...fields: string[]): KeyOf =>
  (item) =>
    JSON.stringify(fields.map((field) => own(item, field)));

/** The keys for the lists whose items have no id. */
const KEYS = new Map<SchemaPath, KeyOf>([
  ['/conflicts', by('kind', 'at', 'ours', 'theirs', 'by')],
  ['/renumberings', by('from', 'to')],
  ['/importedCells', String],
  ['/requirements[]/tags', String],
  ['/requirements[]/derived', String],
  ['/requirements[]/waivers', by('rule', 'to')],
  ['/travels', by('from', 'to')],
  ['/conventions', by('tag', 'words', 'needs')],
  ['/classes[]/maps', String],
  ['/classes[]/rows', by('name')],
  ['/classes[]/attachedTo', String],
  ['/classes[]/matchFlow/states', String],
  ['/classes[]/matchFlow/transitions', by('from', 'to')],
  ['/classes[]/matchFlow/transitions[]/requirements', String],
  ['/links', by('from', 'kind', 'to')],
  ['/matchFlow/states', String],
  ['/matchFlow/transitions', by('from', 'to')],
  ['/matchFlow/transitions[]/requirements', String],
  ['/reviews[]/attendees', String],
  ['/reviews[]/unreviewed', String],
  ['/documents[]/blocks', by('type', 'text', 'cells')],
]);

const LISTS_WITH_IDS = new Set<SchemaPath>([
  '/requirements',
  '/classes',
  '/maps',
  '/documents',
  '/signatures',
  '/comments',
  '/reviews',
  '/reviews[]/agenda',
  '/reviews[]/decisions',
]);

/** Whether the file format has a keyed list at this path, even if a project has nothing there. */
export const isKnownList = (shape: SchemaPath): boolean => KEYS.has(shape) || LISTS_WITH_IDS.has(shape);

function idOf(item: unknown): string | undefined {
  const id = own(item, 'id');
  return typeof id === 'string' ? id : undefined;
}

/** Whether a list's items have keys and so merge one by one. Any other list is treated as a single value. */
export function isKeyed(list: readonly unknown[], shape: SchemaPath): boolean {
  return KEYS.has(shape) || list.every((item) => idOf(item) !== undefined);
}

/** Indexes a list by key, in order. A repeated key, as for two equal paragraphs, gets a numeric suffix. */
export function byKey<Item>(list: readonly Item[], shape: SchemaPath): Map<string, Item> {
  const keyOf = KEYS.get(shape) ?? idOf;
  const items = new Map<string, Item>();
  const repeats = new Map<string, number>();
  for (const item of list) {
    const plain = keyOf(item) ?? '';
    let key = plain;
    while (items.has(key)) {
      const count = (repeats.get(plain) ?? 1) + 1;
      repeats.set(plain, count);
      key = `${plain} #${count}`;
    }
    items.set(key, item);
  }
  return items;
}
