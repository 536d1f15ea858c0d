import { dequal } from 'dequal';
import { isObject, own } from '../../schemas/json';
import { byKey, isKeyed, type Shape } from './list-keys';

export interface FieldChange {
  /** The path to the field, such as `needs`, `lasts`. For an item of a list, the path ends at the list. */
  readonly field: readonly string[];
  readonly before?: unknown;
  readonly after?: unknown;
}

/** Finds the innermost fields in which two objects differ. A keyed list is compared item by item, ignoring order. */
export function fieldChanges(before: unknown, after: unknown, shape: Shape, field: string[] = []): FieldChange[] {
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
export function itemChanges<Item>(
  before: readonly Item[],
  after: readonly Item[],
  shape: Shape,
): [before: Item | undefined, after: Item | undefined][] {
  if (before === after) return [];
  const [had, has] = [byKey(before, shape), byKey(after, shape)];
  return [...new Set([...had.keys(), ...has.keys()])]
    .filter((key) => !dequal(had.get(key), has.get(key)))
    .map((key) => [had.get(key), has.get(key)]);
}
