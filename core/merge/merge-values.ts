import { dequal } from 'dequal';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Conflict, Side } from '../../schemas/conflict';
import { isObject, type JsonObject, own } from '../../schemas/json';
import { parseProjectFile } from '../../schemas/project';
import { byKey, isKeyed, type SchemaPath } from '../compare/list-keys';
import { type Repaired, repairProject } from '../project/repair-project';

/** The three versions in a merge: the common ancestor, ours and theirs. */
export type Versions<Item> = Readonly<Record<'base' | Side, Item>>;

export function mapVersions<From, To>({ base, ours, theirs }: Versions<From>, map: (each: From) => To): Versions<To> {
  return { base: map(base), ours: map(ours), theirs: map(theirs) };
}

export function otherSide(side: Side): Side {
  return side === 'ours' ? 'theirs' : 'ours';
}

interface MergeCursor {
  readonly at: readonly string[];
  readonly shape: SchemaPath;
  readonly conflicts: Conflict[];
}

/** For these objects of optional settings, an absent object means the same as an empty one. */
const SETTINGS = new Set<SchemaPath>([
  '/severities',
  '/matchFlow',
  '/classes[]/roster',
  '/classes[]/rig',
  '/classes[]/matchFlow',
  '/requirements[]/needs',
]);

/** A snapshot is true only as a whole: a mix of two shows a project that never was. */
const SNAPSHOT: SchemaPath = '/reviews[]/baseline';

const CLASH = Symbol('both sides changed it, differently');

/**
 * Merges three versions of a file by field and, in lists, by id. It is generic, so it also merges keys added by
 * a newer Septet or by a team's script. Where the sides clash, ours is kept and a conflict is recorded.
 */
export function mergeValues(files: Versions<JsonObject>): { merged: JsonObject; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];
  return { merged: mergeFields(files, { at: [], shape: '', conflicts }), conflicts };
}

function mergeValue(values: Versions<unknown>, place: MergeCursor): unknown {
  const { base, ours, theirs } = values;
  if (dequal(base, theirs) || dequal(ours, theirs)) return ours;
  if (dequal(base, ours)) return theirs;
  if (place.shape === SNAPSHOT) return CLASH;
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

function mergeFields(objects: Versions<JsonObject>, { at, shape, conflicts }: MergeCursor): JsonObject {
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

function mergeLists(lists: Versions<readonly unknown[]>, { at, shape, conflicts }: MergeCursor): unknown[] {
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

/**
 * Orders the keys of both sides as the side that reordered them did, or as ours if both did. A key that the other
 * side added stays after the key that it followed there, and after any that the first side added at that position.
 */
export function mergeOrder({ base, ours, theirs }: Versions<readonly string[]>): string[] {
  const [leading, following] = isReordered(base, theirs) && !isReordered(base, ours) ? [theirs, ours] : [ours, theirs];
  const inLeading = new Set(leading);
  const inFollowing = new Set(following);
  const runsAfter = new Map<string | undefined, string[]>();
  let run: string[] = [];
  runsAfter.set(undefined, run);
  for (const key of following) {
    if (inLeading.has(key)) {
      run = [];
      runsAfter.set(key, run);
    } else run.push(key);
  }
  const runs: string[][] = [];
  let waiting = runsAfter.get(undefined) ?? [];
  for (const key of leading) {
    if (inFollowing.has(key)) {
      runs.push(waiting);
      waiting = runsAfter.get(key) ?? [];
    }
    runs.push([key]);
  }
  return [...runs, waiting].flat();
}

/** Whether the keys that both lists share are in a different order. */
export function isReordered(before: readonly string[], after: readonly string[]): boolean {
  const inBefore = new Set(before);
  const inAfter = new Set(after);
  const kept = before.filter((key) => inAfter.has(key));
  return after.filter((key) => inBefore.has(key)).some((key, index) => key !== kept[index]);
}

/** Validates and repairs a project that was assembled from untyped JSON. */
export function validatedProject(file: unknown): Repaired {
  const { data, error } = parseProjectFile(file);
  if (data) return repairProject(data);
  const [list = '', index = '', key = ''] = error.issues[0]?.path.map(String) ?? [];
  const items = own(file, list);
  const item: unknown = Array.isArray(items) ? items[Number(index)] : undefined;
  const name = own(item, list === 'requirements' ? 'id' : 'name');
  throw new UserError(message('merge.invalid', typeof name === 'string' ? { name, field: key } : { field: list }));
}
