import { z } from 'zod';
import { NET_MODES, TRAVEL_MODES } from '../../schemas/game';
import { isObject } from '../../schemas/json';
import { LINK_KINDS } from '../../schemas/link';
import { ABOUTS, AUDIENCES, CHANGERS, DURATIONS, KINDS } from '../../schemas/needs';
import type { RosterSlot } from '../../schemas/project-class';
import { foldCase } from '../text';
import { MAX_FIELD_LENGTH } from './limits';

// These are all the fields that a proposal may set. Unlike a project's schemas, they let no other key through.

/** A key or a choice as it is compared, so that `placed_in` is `placedIn`. */
export const looseKey = (word: string): string => foldCase(word).replace(/[\s_-]/g, '');

/** Models write `null` or nothing where they have nothing to say. */
export const isBlank = (value: unknown): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0);

const MAX_LIST_LENGTH = 1_000;

const text = z.preprocess(
  (value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
  z.string().trim().min(1).max(MAX_FIELD_LENGTH),
);
const texts = z.preprocess((value) => [value].flat(), z.array(text).max(MAX_LIST_LENGTH));
/** A table may have empty cells. */
const cells = z.preprocess(
  (value) => (isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, cell]) => !isBlank(cell))) : value),
  z.record(z.string(), text),
);
const flag = z.union([z.boolean(), z.stringbool()]);
const numeric = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (typeof value === 'string' ? Number(value) : value), schema);
const choice = <const Values extends readonly string[]>(values: Values) =>
  z.preprocess(
    (value) => values.find((each) => typeof value === 'string' && looseKey(each) === looseKey(value)) ?? value,
    z.enum(values),
  );
const fields = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape).partial();

export const gameEntrySchema = fields({
  net: choice(NET_MODES),
  players: numeric(z.int().min(1)),
  travel: choice(TRAVEL_MODES),
  budget: numeric(z.number().positive()),
});

export const ENTRY_SCHEMAS = {
  maps: fields({ id: text, name: text, mode: text, net: choice(NET_MODES) }),
  travels: fields({ from: text, to: text, kind: choice(TRAVEL_MODES) }),
  classes: fields({
    id: text,
    base: text,
    name: text,
    parent: text,
    purpose: text,
    folder: text,
    owner: text,
    blueprint: flag,
    attachedTo: texts,
    possessedBy: text,
    ownedBy: text,
    maps: texts,
    roster: fields({
      DefaultPawnClass: text,
      PlayerControllerClass: text,
      PlayerStateClass: text,
      GameStateClass: text,
      HUDClass: text,
      SpectatorClass: text,
    } satisfies Record<RosterSlot, unknown>),
    rows: z.array(z.object({ name: text, values: cells })).max(MAX_LIST_LENGTH),
    why: text,
  }),
  requirements: fields({
    id: text,
    text,
    title: text,
    section: text,
    placedIn: text,
    partOf: text,
    skip: flag,
    symbol: text.transform((name) => name.replace(/(?<=\w)\(\)$/, '')),
    params: text,
    type: text,
    value: text,
    owner: text,
    tags: texts,
    needs: fields({
      kind: choice(KINDS),
      about: choice(ABOUTS),
      seenBy: choice(AUDIENCES),
      lasts: choice(DURATIONS),
      changedBy: choice(CHANGERS),
      walks: flag,
      reconnect: flag,
      ai: flag,
      bytes: numeric(z.number().nonnegative()),
      hz: numeric(z.number().nonnegative()),
    }),
    why: text,
  }),
  links: fields({ from: text, to: text, kind: choice(LINK_KINDS), otherPlayer: flag, why: text }),
};

export const LIST_NAMES = z.object(ENTRY_SCHEMAS).keyof().options;
export type ListName = keyof typeof ENTRY_SCHEMAS;
export type Entry<List extends ListName> = z.infer<(typeof ENTRY_SCHEMAS)[List]>;

/** A fragment of a project file, with ids and names as the assistant wrote them. */
export type Proposal = { readonly [List in ListName]: readonly Entry<List>[] } & {
  readonly game: z.infer<typeof gameEntrySchema>;
};
