import { dequal } from 'dequal';
import { z } from 'zod';
import { type Message, message, translators } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { TRAVEL_MODES } from '../../schemas/game';
import { isObject, type JsonObject, own } from '../../schemas/json';
import { PLACE_FIELDS } from '../project/assistant-marks';
import { findJson } from './find-json';
import { MAX_FIELD_LENGTH, PROPOSAL_LIMITS } from './limits';
import {
  ENTRY_SCHEMAS,
  gameEntrySchema,
  isBlank,
  LIST_NAMES,
  type ListName,
  looseKey,
  type Proposal,
} from './proposal';

export interface Answer {
  readonly proposal: Proposal;
  readonly leftOut: readonly Message[];
  /** Its JSON was not valid as it stood. */
  readonly isMended: boolean;
}

/** Names something in an answer that is not taken, and why. */
export type LeaveOut = (reason: Message) => void;

/** Reads what is clear in a chat answer or a bare proposal. One that holds no proposal is a `UserError`. */
export function readAnswer(pasted: string): Answer {
  const { characters: limit } = PROPOSAL_LIMITS;
  if (pasted.length > limit) throw new UserError(message('proposal.too-long', { limit }));
  if (pasted.trim() === '') throw new UserError(message('proposal.empty'));
  const withoutBriefs = Object.values(translators).reduce(
    (text, t) => without(text, t('brief.start'), t('brief.end')),
    pasted,
  );
  const found = findJson(without(withoutBriefs, '<think>', '</think>')).map((json) => ({
    ...json,
    fragments: fragmentsIn(json.value),
  }));
  // Beside a fenced proposal, JSON in the prose is the model talking about it.
  const isFenced = found.some((each) => each.isFenced && each.fragments.length > 0);
  const taken = found.filter((each) => each.fragments.length > 0 && (each.isFenced || !isFenced));
  if (taken.length === 0) {
    const [first] = found;
    if (!first) throw new UserError(message(withoutBriefs === pasted ? 'proposal.no-json' : 'proposal.is-brief'));
    const cause = first.lostTail !== undefined ? 'cut-short' : first.value === undefined ? 'unreadable' : 'no-fields';
    throw new UserError(message(`proposal.${cause}`, { text: excerpt(first.source) }));
  }

  const leftOut: Message[] = [];
  const takenSet = new Set(taken);
  for (const each of found) {
    const text = excerpt(each.lostTail ?? each.source);
    if (each.lostTail !== undefined) leftOut.push(message('left-out.cut-off', { text }));
    else if (!takenSet.has(each)) {
      leftOut.push(message(each.fragments.length > 0 ? 'left-out.outside-fence' : 'left-out.block', { text }));
    }
  }
  const proposal = proposalOf(
    taken.flatMap(({ fragments }) => fragments),
    (reason) => void leftOut.push(reason),
  );
  return { proposal, leftOut, isMended: taken.some(({ isMended }) => isMended) };
}

/** A whole chat may be pasted, and neither the brief's example nor the model's drafts are its answer. */
function without(text: string, start: string, end: string): string {
  const [head = '', ...rest] = text.split(start);
  const tails = rest.map((each) =>
    each.includes(end) ? each.slice(each.lastIndexOf(end) + end.length) : start + each,
  );
  return head + tails.join('');
}

const EXCERPT_LENGTH = 60;

function excerpt(text: string): string {
  const line = text
    .slice(0, EXCERPT_LENGTH * 4)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH)}…` : line;
}

/** A value may be nested too deep for `JSON.stringify`, so only its first level is shown. */
function excerptOf(value: unknown): string {
  const isNested = (each: unknown): boolean => each !== value && typeof each === 'object' && each !== null;
  return excerpt(JSON.stringify(value, (_key, each) => (isNested(each) ? '…' : each)));
}

/** What models call a field when they do not use its name. */
const SYNONYMS = new Map([
  ['cards', 'requirements'],
  ['placements', 'requirements'],
  ['class', 'placedIn'],
  ['classid', 'placedIn'],
  ['setaside', 'skip'],
  ['reason', 'why'],
]);

function nameAmong<Name extends string>(names: readonly Name[], key: string): Name | undefined {
  const loose = looseKey(key);
  return names.find((name) => looseKey(name) === loose) ?? names.find((name) => name === SYNONYMS.get(loose));
}

const TOP_KEYS = ['game', ...LIST_NAMES] as const;
const isFragment = (value: unknown): value is JsonObject =>
  isObject(value) && Object.keys(value).some((key) => nameAmong(TOP_KEYS, key));

/** The proposals in a value. Beside one, an item that is none is kept as a card, so that it is read or named as left out. */
function fragmentsIn(value: unknown): JsonObject[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const fragments = items.map(fragmentsOfItem);
  if (fragments.every((each) => each.length === 0)) return [];
  return fragments.flatMap((each, index) => (each.length > 0 ? each : [{ requirements: [items[index]] }]));
}

/** An item is a proposal, wraps some, or is one of the bare entries with which a model goes on after a cut. */
function fragmentsOfItem(item: unknown): JsonObject[] {
  if (!isObject(item)) return [];
  const list = listOf(item);
  if (list) return [{ [list]: [item] }];
  return isFragment(item) ? [item] : Object.values(item).filter(isFragment);
}

function listOf(entry: JsonObject): ListName | undefined {
  const has = (...names: string[]): boolean => Object.keys(entry).some((key) => nameAmong(names, key));
  if (has('classes', 'requirements')) return undefined;
  if (has('from') && has('to')) return TRAVEL_MODES.some((each) => each === entry.kind) ? 'travels' : 'links';
  if (has('base', 'parent', 'roster')) return has('id', 'name') ? 'classes' : undefined;
  if (!has('id')) return undefined;
  if (has('mode')) return 'maps';
  return has(...PLACE_FIELDS, 'needs', 'symbol', 'title', 'text') ? 'requirements' : undefined;
}

function proposalOf(fragments: readonly JsonObject[], leaveOut: LeaveOut): Proposal {
  const given = fragments.flatMap(Object.entries).flatMap(([key, value]) => {
    const name = nameAmong(TOP_KEYS, key);
    // The format version says nothing about the design.
    if (!name && key !== 'septet') leaveOut(message('left-out.key', { field: excerpt(key) }));
    return name && value !== null ? [{ name, value }] : [];
  });
  const valuesOf = (wanted: string): unknown[] => given.filter(({ name }) => name === wanted).map(({ value }) => value);
  const entries = <Schema extends z.ZodObject>(list: ListName, schema: Schema): z.infer<Schema>[] => {
    const items = valuesOf(list).flatMap((value) => itemsIn(list, value));
    const limit = PROPOSAL_LIMITS[list];
    if (items.length > limit) throw new UserError(message('proposal.too-many', { list, count: items.length, limit }));
    const read = items.map((item) => readFields(schema, item, subjectOf(list, item), leaveOut)).filter(isObject);
    return combined(read, leaveOut).map((each) => schema.parse(each));
  };
  const games = valuesOf('game').map((each) => readFields(gameEntrySchema, each, 'game', leaveOut));
  return {
    game: gameEntrySchema.parse(Object.fromEntries(games.flatMap((each) => Object.entries(each ?? {})))),
    maps: entries('maps', ENTRY_SCHEMAS.maps),
    travels: entries('travels', ENTRY_SCHEMAS.travels),
    classes: entries('classes', ENTRY_SCHEMAS.classes),
    requirements: entries('requirements', ENTRY_SCHEMAS.requirements),
    links: entries('links', ENTRY_SCHEMAS.links),
  };
}

/** A list may come as one entry, or as an object keyed by id. There a card may be no more than the name of its class. */
function itemsIn(list: ListName, value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isObject(value) || ['id', 'name', 'from'].some((key) => Object.hasOwn(value, key))) return [value];
  return Object.entries(value).map(([id, each]) => {
    if (isObject(each)) return { id, ...each };
    return list === 'requirements' ? { id, placedIn: each } : each;
  });
}

function subjectOf(list: ListName, item: unknown): string {
  const words = (...keys: string[]): unknown[] =>
    keys.map((key) => own(item, key)).filter((each) => typeof each === 'string' || typeof each === 'number');
  return excerpt(String(words('name', 'id', 'text')[0] ?? (words('from', 'to').join(' → ') || list)));
}

/** Keeps the fields that the schema has and accepts. */
function readFields(schema: z.ZodObject, given: unknown, subject: string, leaveOut: LeaveOut): JsonObject | undefined {
  if (!isObject(given)) {
    leaveOut(message('left-out.entry', { subject, text: excerptOf(given) }));
    return undefined;
  }
  const kept: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    if (isBlank(value)) continue;
    const field = nameAmong(Object.keys(schema.shape), key);
    const optional: unknown = field && schema.shape[field];
    if (!field || !(optional instanceof z.ZodOptional)) {
      leaveOut(message('left-out.field', { subject, field: excerpt(key) }));
      continue;
    }
    const inner = optional.unwrap();
    const read = inner instanceof z.ZodObject && isObject(value) ? readFields(inner, value, subject, leaveOut) : value;
    const { data, error } = optional.safeParse(read);
    const [issue] = error?.issues ?? [];
    if (!issue) kept[field] = data;
    else if (issue.code === 'too_big' && issue.origin === 'string') {
      leaveOut(message('left-out.too-long', { subject, field, limit: MAX_FIELD_LENGTH }));
    } else {
      const choices = issue.code === 'invalid_value' ? issue.values.map(String) : [];
      leaveOut(message('left-out.value', { subject, field, text: excerptOf(value), choices }));
    }
  }
  return kept;
}

/** Makes one entry of those with one id. A model corrects itself as it goes, so the later one counts. */
function combined(entries: readonly JsonObject[], leaveOut: LeaveOut): JsonObject[] {
  const byId = new Map<unknown, JsonObject>();
  for (const entry of entries) {
    const key = entry.id ?? entry.name ?? entry;
    const earlier = new Map(Object.entries(byId.get(key) ?? {}));
    const isMoved = PLACE_FIELDS.some((field) => entry[field]);
    for (const [field, value] of earlier) {
      const isReplaced = field in entry || (isMoved && PLACE_FIELDS.some((each) => each === field));
      if (!isReplaced || dequal(value, entry[field])) continue;
      earlier.delete(field);
      if (field !== 'why') leaveOut(message('left-out.twice', { subject: String(key), field, text: excerptOf(value) }));
    }
    byId.set(key, { ...Object.fromEntries(earlier), ...entry });
  }
  return [...byId.values()];
}
