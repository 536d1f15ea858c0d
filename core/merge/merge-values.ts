import { dequal } from 'dequal';
import type { Conflict } from '../../schemas/conflict';
import { isObject, type JsonObject, own } from '../../schemas/json';
import { byKey, isKeyed, type Shape } from '../compare/list-keys';
import { mergeOrder } from './merge-order';
import { mapVersions, otherSide, type Versions } from './versions';

interface Place {
  readonly at: readonly string[];
  readonly shape: Shape;
  readonly conflicts: Conflict[];
}

/** For these objects of optional settings, an absent object means the same as an empty one. */
const SETTINGS = new Set<Shape>([
  '/severities',
  '/matchFlow',
  '/classes[]/roster',
  '/classes[]/rig',
  '/requirements[]/needs',
]);

const CLASH = Symbol('both sides changed it, differently');

/**
 * Merges three versions of a file by field and, in lists, by id. It is generic, so it also merges keys added by
 * a newer Septet or by a team's script. Where the sides clash, ours is kept and a conflict is recorded.
 */
export function mergeValues(files: Versions<JsonObject>): { merged: JsonObject; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];
  return { merged: mergeFields(files, { at: [], shape: '', conflicts }), conflicts };
}

function mergeValue(values: Versions<unknown>, place: Place): unknown {
  const { base, ours, theirs } = values;
  if (dequal(base, theirs) || dequal(ours, theirs)) return ours;
  if (dequal(base, ours)) return theirs;
  const isCleared = ours === undefined || theirs === undefined;
  const present = [ours, theirs].filter((each) => each !== undefined);
  if (present.every(isObject) && (!isCleared || SETTINGS.has(place.shape))) {
    const merged = mergeFields(
      mapVersions(values, (each) => (isObject(each) ? each : {})),
      place,
    );
    return isCleared && Object.keys(merged).length === 0 ? undefined : merged;
  }
  const lists = mapVersions(values, (each): readonly unknown[] => (Array.isArray(each) ? each : []));
  if (present.every(Array.isArray) && Object.values(lists).every((list) => isKeyed(list, place.shape))) {
    const merged = mergeLists(lists, place);
    return isCleared && merged.length === 0 ? undefined : merged;
  }
  return CLASH;
}

function mergeFields(objects: Versions<JsonObject>, { at, shape, conflicts }: Place): JsonObject {
  const fields = [...new Set([objects.ours, objects.theirs].flatMap(Object.keys))].map((key): [string, unknown] => {
    const values = mapVersions(objects, (each) => own(each, key));
    const merged = mergeValue(values, { at: [...at, key], shape: `${shape}/${key}`, conflicts });
    if (merged !== CLASH) return [key, merged];
    const { ours, theirs } = mapVersions(values, (value) => (value === undefined ? {} : { [key]: value }));
    conflicts.push({ kind: 'changed', at: [...at], ours, theirs });
    return [key, values.ours];
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

function mergeLists(lists: Versions<readonly unknown[]>, { at, shape, conflicts }: Place): unknown[] {
  const keyed = mapVersions(lists, (list) => byKey(list, shape));
  return mergeOrder(mapVersions(keyed, (items) => [...items.keys()])).flatMap((key) => {
    const items = mapVersions(keyed, (each) => each.get(key));
    const merged = mergeValue(items, { at: [...at, key], shape: `${shape}[]`, conflicts });
    if (merged !== CLASH) return merged === undefined ? [] : [merged];
    // Items with the same key are objects or are equal, so they clash only if one side removed the item.
    const by = items.ours === undefined ? 'ours' : 'theirs';
    conflicts.push({ kind: 'removed', at: [...at, key], by });
    return [items[otherSide(by)]];
  });
}
