import { en } from '../../messages/en';
import type { MessageId, PlainId, Translator } from '../../messages/translator';
import type { Convention } from '../../schemas/convention';
import { conventionSchema, wordsOfConvention } from '../../schemas/convention';
import { NET_MODES, TRAVEL_MODES } from '../../schemas/game';
import { isObject, own } from '../../schemas/json';
import { LINK_KINDS } from '../../schemas/link';
import { ABOUTS, AUDIENCES, CHANGERS, DURATIONS, KINDS, needsSchema } from '../../schemas/needs';
import { blockSchema, blockText, COLUMN_ROLES } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import { rigSchema } from '../../schemas/project-class';
import { STATUSES } from '../../schemas/requirement';
import { DECISION_KINDS, TOPICS } from '../../schemas/review';
import { SEVERITIES } from '../../schemas/severity';
import { byId } from '../collections';
import { ruleById } from '../rules/all-rules';
import { ruleText } from '../rules/rule';
import { presetOf, switchesOf } from '../unreal/rig';

/** The keys that lead to a field from its card, class, document or project, without the ids of list items. */
type Field = readonly string[];

/** Puts the fields and values of a project file into words. */
export interface FieldLabels {
  name(field: Field): string;
  /** The value of a list's field is one item. A rig is described for the class with this id. */
  value(field: Field, value: unknown, classId?: string): string;
  /** Describes the placement of a card, or of any object with its `placedIn`, `partOf` and `skip`. */
  place(card: unknown): string;
  className(id: string): string;
}

const isFieldName = (id: string): id is Extract<MessageId, `field.${string}`> => id.startsWith('field.');
const SWITCHES = rigSchema.keyof().options;

const NAMES = new Map<string, PlainId>([
  ...Object.keys(en)
    .filter(isFieldName)
    .map((id) => [id.slice('field.'.length), id] as const),
  ...needsSchema.keyof().options.map((need) => [`needs.${need}`, `need.${need}`] as const),
  ...SWITCHES.map((each) => [`rig.${each}`, `simulate.rig.${each}`] as const),
]);

/** Inside these lists, a field such as `date` or `owner` means what it means anywhere else. */
const SHARING_NAMES = new Set([
  'waivers',
  'signatures',
  'reviews',
  'comments',
  'matchFlow',
  'renumberings',
  'rows',
  'maps',
  'travels',
  'conventions',
]);

const VALUES = new Map<string, PlainId>([
  ...KINDS.map((each) => [`needs.kind ${each}`, `need.kind.${each}`] as const),
  ...ABOUTS.map((each) => [`needs.about ${each}`, `need.about.${each}`] as const),
  ...AUDIENCES.map((each) => [`needs.seenBy ${each}`, `need.seenBy.${each}`] as const),
  ...DURATIONS.map((each) => [`needs.lasts ${each}`, `need.lasts.${each}`] as const),
  ...CHANGERS.map((each) => [`needs.changedBy ${each}`, `need.changedBy.${each}`] as const),
  ...STATUSES.map((each) => [`status ${each}`, `status.${each}`] as const),
  ...NET_MODES.map((each) => [`game.net ${each}`, `net.${each}`] as const),
  ...NET_MODES.map((each) => [`maps.net ${each}`, `net.${each}`] as const),
  ...TRAVEL_MODES.map((each) => [`travels.kind ${each}`, `travel.${each}`] as const),
  ...TRAVEL_MODES.map((each) => [`game.travel ${each}`, `travel.${each}`] as const),
  ...SEVERITIES.map((each) => [`severities ${each}`, `severity.${each}`] as const),
  ['severities off', 'rules.severity.off'],
  ...LINK_KINDS.map((each) => [`links.kind ${each}`, `link.${each}`] as const),
  ...TOPICS.map((each) => [`reviews.agenda.topic ${each}`, `topic.${each}`] as const),
  ...DECISION_KINDS.map((each) => [`reviews.decisions.kind ${each}`, `compare.decision.${each}`] as const),
  ...COLUMN_ROLES.map((each) => [`blocks.columns ${each}`, `import.role.${each}`] as const),
]);

const CLASS_PATHS = new Set([
  'placedIn',
  'parent',
  'possessedBy',
  'ownedBy',
  'attachedTo',
  'maps.mode',
  'conventions.class',
]);

/** A class's name is taken from the last of these projects that has the class. */
export function fieldLabels(projects: readonly Project[], t: Translator): FieldLabels {
  const classes = byId(projects.flatMap((project) => project.classes));
  const className = (id: string): string => classes.get(id)?.name || (classes.get(id)?.base ?? id);
  const maps = byId(projects.flatMap((project) => project.maps ?? []));
  const mapName = (id: string): string => maps.get(id)?.name ?? id;
  const quoted = (text: string): string => t('compare.quoted', { text });
  const ruleTitle = (id: string): string => {
    const rule = ruleById(id);
    return quoted(rule ? t(ruleText(rule.id, 'title')) : id);
  };

  function name(field: Field): string {
    const [first = '', second, third] = field;
    if (first === 'severities' && second) return t('compare.severity-of', { rule: ruleTitle(second) });
    if (first === 'signatures' && second === 'terms' && third) return t('compare.terms-of', { name: className(third) });
    if (first === 'conventions' && second === 'needs') return name(field.slice(1));
    if (first === 'rows' && third) return third;
    const known = NAMES.get(field.join('.')) ?? (SHARING_NAMES.has(first) && NAMES.get(field.at(-1) ?? ''));
    return known ? t(known) : t('compare.custom-field', { name: field.join(' › ') });
  }

  function value(field: Field, given: unknown, classId = ''): string {
    const path = field[0] === 'severities' ? 'severities' : field.join('.');
    if (field[0] === 'conventions' && field[1] === 'needs') return value(field.slice(1), given);
    if (given === undefined) return t('compare.no-value');
    if (typeof given === 'boolean') return t(given ? 'compare.yes' : 'compare.no');
    if (typeof given === 'number' && field[0] === 'reviews' && field.at(-1) === 'seconds') {
      return t('compare.duration', { seconds: given });
    }
    if (Array.isArray(given) && given.length > 0) {
      if (field[0] === 'signatures') return t('compare.cards', { count: given.length });
      if (path === 'reviews.decisions.problems') return t('compare.problems', { count: given.length });
      return t('compare.list', { items: given.map((item) => value(field, item)) });
    }
    if (isObject(given)) return path === 'rig' ? rigLabel(given, classId) : itemLabel(path, given);
    if (typeof given !== 'string') return JSON.stringify(given);
    if (field[0] === 'roster' || CLASS_PATHS.has(path)) return className(given);
    if (path === 'maps') return mapName(given);
    if (field.at(-1) === 'rule') return ruleTitle(given);
    if (path === 'reviews.decisions.answers') return questionLabel(given);
    const label = VALUES.get(`${path} ${given}`);
    return label ? t(label) : quoted(given);
  }

  function questionLabel(id: string): string {
    const decisions = projects.flatMap(({ reviews = [] }) => reviews.flatMap((review) => review.decisions));
    const reason = decisions.find((each) => each.id === id)?.reason;
    return reason === undefined ? t('topic.question') : quoted(reason);
  }

  function rigLabel(given: unknown, classId: string): string {
    const body = { base: classes.get(classId)?.base ?? 'Character', rig: rigSchema.safeParse(given).data };
    const preset = presetOf(body);
    if (preset) return t(`simulate.rig.preset.${preset}`);
    const items = SWITCHES.filter((each) => switchesOf(body)[each]).map((each) => name(['rig', each]));
    return t('compare.custom-rig', { on: t('compare.list', { items }) });
  }

  function itemLabel(path: string, item: unknown): string {
    const text = (key: string): string => String(own(item, key) ?? '');
    const list = (key: string): unknown[] => [own(item, key) ?? []].flat();
    const withDetail = (name: string, detail: string): string => t('compare.with-detail', { name, detail });
    const ends = { from: text('from'), to: text('to') };
    switch (path) {
      case 'requirements':
        return `${text('id')} ${quoted(text('text'))}`;
      case 'classes':
      case 'documents':
      case 'comments.proposed':
      case 'comments.seenIn':
        return text('name');
      case 'waivers':
        return withDetail(`${ruleTitle(text('rule'))} ${text('to')}`.trim(), text('reason'));
      case 'links':
        return `${ends.from} ${value(['links', 'kind'], text('kind'))} ${ends.to}`;
      case 'rows': {
        const cells = Object.entries(Object(own(item, 'values'))).map((cell) => cell.join(' '));
        return withDetail(text('name'), t('compare.list', { items: cells }));
      }
      case 'maps': {
        const settings = ['mode', 'net'].flatMap((key) => (text(key) ? value([path, key], text(key)) : []));
        return withDetail(text('name'), t('compare.list', { items: settings }));
      }
      case 'travels': {
        const route = t('compare.from-to', { from: mapName(ends.from), to: mapName(ends.to) });
        return withDetail(route, value([path, 'kind'], text('kind')));
      }
      case 'conventions':
        return withDetail(conventionLabel(conventionSchema.parse(item)), text('reason'));
      case 'renumberings':
        return t('compare.from-to', ends);
      case 'matchFlow.transitions':
        return withDetail(t('compare.from-to', ends), t('compare.list', { items: list('requirements').map(String) }));
      case 'signatures':
        return t('compare.signed', { name: text('name'), owner: text('owner'), date: text('date') });
      case 'reviews':
        return t('compare.dated', { date: text('date') });
      case 'comments':
        return withDetail(quoted(text('text')), text('author'));
      case 'reviews.agenda':
        return text('rule') ? ruleTitle(text('rule')) : text('id');
      case 'reviews.decisions':
        return withDetail(quoted(text('text')), value(['reviews', 'decisions', 'kind'], text('kind')));
      case 'reviews.baseline':
        return t('compare.cards', { count: list('requirements').length });
      case 'blocks':
        return quoted(blockText(blockSchema.parse(item)));
      case 'conflicts':
        return conflictLabel(list('at').map(String));
      default:
        return JSON.stringify(item);
    }
  }

  function conventionLabel(convention: Convention): string {
    const { tag, needs: wanted = {} } = convention;
    const words = wordsOfConvention(convention);
    const needs = Object.entries(wanted).map(([need, answer]) =>
      typeof answer === 'string'
        ? value(['needs', need], answer)
        : `${name(['needs', need])} ${value(['needs', need], answer)}`,
    );
    const conditions = [
      ...(tag ? [t('convention.tagged', { tag })] : []),
      ...(words.length > 0 ? [t('convention.worded', { words })] : []),
      ...(needs.length > 0 ? [t('convention.needing', { needs })] : []),
    ];
    return t('convention.sentence', { conditions, name: className(convention.class) });
  }

  /** Names only what a conflict is about. The conflicts dialog says the rest. */
  function conflictLabel([list, id]: Field): string {
    if (list === undefined) return t('compare.project');
    if (list === 'classes' && id) return className(id);
    return list === 'requirements' && id ? id : name([list]);
  }

  return {
    className,
    name,
    value,
    place(card) {
      const placedIn = own(card, 'placedIn');
      const partOf = own(card, 'partOf');
      if (typeof partOf === 'string') return t('cards.detail-of', { id: partOf });
      if (own(card, 'skip') === true) return t('compare.set-aside');
      return typeof placedIn === 'string' ? className(placedIn) : t('compare.unplaced');
    },
  };
}
