import type { PlainId, Translator } from '../../messages/translator';
import { NET_MODES, TRAVEL_MODES } from '../../schemas/game';
import { isObject, own } from '../../schemas/json';
import { LINK_KINDS } from '../../schemas/link';
import { ABOUTS, AUDIENCES, CHANGERS, DURATIONS, KINDS, needsSchema } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { STATUSES } from '../../schemas/requirement';
import { SEVERITIES } from '../../schemas/severity';

/** Gives translated labels for the fields and values of a project file. An unknown key is shown as it is. */
export interface FieldLabels {
  name(field: readonly string[]): string;
  value(field: readonly string[], value: unknown): string;
  /** Describes the placement of a card, or of any object with its `placedIn` and `skip`. */
  place(card: unknown): string;
  className(id: string): string;
}

const NAMED = [
  'text',
  'section',
  'symbol',
  'type',
  'value',
  'owner',
  'status',
  'tags',
  'waivers',
  'name',
  'base',
  'attachedTo',
  'blueprint',
  'game.net',
  'game.players',
  'game.travel',
  'game.budget',
  'matchFlow.states',
  'matchFlow.transitions',
  'signatures',
  'reviews',
  'conflicts',
] as const;

const NAMES = new Map<string, PlainId>([
  ...NAMED.map((field) => [field, `field.${field}`] as const),
  ...needsSchema.keyof().options.map((need) => [`needs.${need}`, `need.${need}`] as const),
]);

const VALUES = new Map<string, PlainId>([
  ...KINDS.map((each) => [`needs.kind ${each}`, `need.kind.${each}`] as const),
  ...ABOUTS.map((each) => [`needs.about ${each}`, `need.about.${each}`] as const),
  ...AUDIENCES.map((each) => [`needs.seenBy ${each}`, `need.seenBy.${each}`] as const),
  ...DURATIONS.map((each) => [`needs.lasts ${each}`, `need.lasts.${each}`] as const),
  ...CHANGERS.map((each) => [`needs.changedBy ${each}`, `need.changedBy.${each}`] as const),
  ...STATUSES.map((each) => [`status ${each}`, `status.${each}`] as const),
  ...NET_MODES.map((each) => [`game.net ${each}`, `net.${each}`] as const),
  ...TRAVEL_MODES.map((each) => [`game.travel ${each}`, `travel.${each}`] as const),
  ...SEVERITIES.map((each) => [`severities ${each}`, `severity.${each}`] as const),
  ...LINK_KINDS.map((each) => [`kind ${each}`, `link.${each}`] as const),
]);

/** The fields that identify a waiver, transition, signature or review. */
const IDENTIFYING_FIELDS = ['rule', 'from', 'to', 'requirements', 'at', 'owner', 'name', 'title', 'date', 'reason'];

/** A class's name is taken from the last of these projects that has the class. */
export function fieldLabels(projects: readonly Project[], t: Translator): FieldLabels {
  const names = new Map(projects.flatMap(({ classes }) => classes.map(({ id, name, base }) => [id, name || base])));
  const className = (id: string): string => names.get(id) ?? id;
  return {
    className,
    name(field) {
      const name = NAMES.get(field.join('.'));
      return name ? t(name) : field.join('.');
    },
    value(field, value) {
      if (value === undefined) return t('compare.no-value');
      if (typeof value === 'boolean') return t(value ? 'compare.yes' : 'compare.no');
      if (isObject(value)) return summaryOf(value);
      if (typeof value !== 'string') return JSON.stringify(value);
      if (field[0] === 'attachedTo' || field[0] === 'roster') return className(value);
      const label = VALUES.get(`${field[0] === 'severities' ? field[0] : field.join('.')} ${value}`);
      return label ? t(label) : t('compare.quoted', { text: value });
    },
    place(card) {
      const placedIn = own(card, 'placedIn');
      if (own(card, 'skip') === true) return t('compare.set-aside');
      return typeof placedIn === 'string' ? className(placedIn) : t('compare.unplaced');
    },
  };
}

function summaryOf(thing: object): string {
  const identifying = IDENTIFYING_FIELDS.flatMap((field) => own(thing, field)).filter(
    (each) => typeof each === 'string',
  );
  return identifying.length > 0 ? identifying.join(' · ') : JSON.stringify(thing);
}
