import { own } from '../../schemas/json';

/** A place in the project file whatever the ids on the way, such as `/requirements[]/waivers`. */
export type Shape = string;

type KeyOf = (item: unknown) => string;

const by =
  (...fields: string[]): KeyOf =>
  (item) =>
    JSON.stringify(fields.map((field) => own(item, field)));

/** What the things of a list are known by, where they have no id. */
const KEYS = new Map<Shape, KeyOf>([
  ['/conflicts', by('kind', 'at', 'ours', 'theirs', 'by')],
  ['/requirements[]/tags', String],
  ['/requirements[]/waivers', by('rule', 'to')],
  ['/links', by('from', 'kind', 'to')],
  ['/matchFlow/states', String],
  ['/matchFlow/transitions', by('from', 'to')],
  ['/matchFlow/transitions[]/requirements', String],
  ['/reviews[]/attendees', String],
  ['/documents[]/blocks', by('type', 'text', 'cells')],
]);

function idOf(item: unknown): string | undefined {
  const id = own(item, 'id');
  return typeof id === 'string' ? id : undefined;
}

/** Whether a list is a set of things that merge one by one. Any other list is one value. */
export function isKeyed(list: readonly unknown[], shape: Shape): boolean {
  return KEYS.has(shape) || list.every((item) => idOf(item) !== undefined);
}

/** A keyed list's things by key, in order. Equal keys, such as those of two equal paragraphs, are told apart by count. */
export function byKey<Item>(list: readonly Item[], shape: Shape): Map<string, Item> {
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
