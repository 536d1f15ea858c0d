import type { Translator } from '../../messages/translator';
import type { Conflict, Side } from '../../schemas/conflict';
import { own } from '../../schemas/json';
import { fileOf, type Project } from '../../schemas/project';
import { type FieldLabels, fieldLabels } from '../compare/field-labels';
import { byKey, isKnownList, type SchemaPath } from '../compare/list-keys';
import { contestedState } from './align-match-states';

export interface DescribedConflict {
  readonly requirement?: string;
  readonly classId?: string;
  /** What the sides disagree on, such as a card, or one waiver of a card. */
  readonly subject: string;
  readonly question: string;
  readonly choices: Readonly<Record<Side, string>>;
  /** The current value, if someone has since changed it to match neither side. */
  readonly now?: string;
  /** The subject, question and choices as one line. */
  readonly sentence: string;
}

/** Returns a function that describes each of a project's conflicts. */
export function conflictDescriber(project: Project, t: Translator): (conflict: Conflict) => DescribedConflict {
  const labels = fieldLabels([project], t);
  const locate = locatorIn(project, labels, t);
  return (conflict) => {
    const [list, id] = conflict.at;
    const target = locate(conflict.at);
    const subject = target.items.join(' › ') || t('compare.project');
    const asked = conflict.kind === 'changed' ? changed(conflict, target, labels, t) : removed(conflict, t);
    return {
      ...(list === 'requirements' && { requirement: id }),
      ...(list === 'classes' && { classId: id }),
      subject,
      ...asked,
      sentence: t('merge.conflict', { subject, question: asked.question, ...asked.choices }),
    };
  };
}

type ConflictQuestion = Pick<DescribedConflict, 'question' | 'choices' | 'now'>;

/** Where a conflict's `at` path leads. */
interface ConflictTarget {
  /** The list items on the way, in words, outermost first. */
  readonly items: readonly string[];
  readonly field: readonly string[];
  /** What the project has there now. */
  readonly value: unknown;
}

/** The fields below these are named from there on, and not from the root of the file. */
const ROOTS = new Set(['requirements', 'classes', 'documents', 'reviews.baseline']);

/** Returns a function that follows a conflict's `at` path. Each list is indexed only once. */
function locatorIn(project: Project, labels: FieldLabels, t: Translator): (at: readonly string[]) => ConflictTarget {
  const file = fileOf(project);
  const keyed = new Map<unknown, ReadonlyMap<string, unknown>>();
  const itemName = (field: readonly string[], key: string, item: unknown): string => {
    const [list] = field;
    if (list === 'requirements') return item === undefined ? key : labels.value(field, item);
    if (item === undefined) return t('merge.since-removed', { name: labels.name(field) });
    if (list === 'classes' || list === 'documents') {
      return t(list === 'classes' ? 'compare.class' : 'compare.document', { name: labels.value(field, item) });
    }
    return t('compare.item', { name: labels.name(field), item: labels.value(field, item) });
  };
  return (at) => {
    const items: string[] = [];
    let field: string[] = [];
    let value: unknown = file;
    let shape: SchemaPath = '';
    for (const step of at) {
      const isItem: boolean = Array.isArray(value) || isKnownList(shape);
      if (isItem) {
        const list = keyed.get(value) ?? byKey<unknown>(Array.isArray(value) ? value : [], shape);
        keyed.set(value, list);
        value = list.get(step);
        items.push(itemName(field, step, value));
      } else {
        value = own(value, step);
        field.push(step);
      }
      shape += isItem ? '[]' : `/${step}`;
      if (field.join('.') === 'reviews.baseline') items.push(labels.name(field));
      if (ROOTS.has(field.join('.')) && !isKnownList(shape) && !Array.isArray(value)) field = [];
    }
    return { items, field, value };
  };
}

function changed(
  conflict: Extract<Conflict, { kind: 'changed' }>,
  target: ConflictTarget,
  labels: FieldLabels,
  t: Translator,
): ConflictQuestion {
  const { at, ours, theirs } = conflict;
  const [key = ''] = Object.keys({ ...ours, ...theirs });
  const field = [...target.field, key];
  const isPlace = at[0] === 'requirements' && field.length === 1 && ['placedIn', 'partOf', 'skip'].includes(key);
  const label = (fields: unknown): string =>
    isPlace ? labels.place(fields) : labels.value(field, own(fields, key), at[1]);
  const choices = { ours: label(ours), theirs: label(theirs) };
  const now = label(contestedState(conflict) === undefined ? target.value : { name: target.value });
  return {
    question: isPlace ? t('merge.two-places') : t('merge.two-values', { name: labels.name(field) }),
    choices,
    now: Object.values(choices).includes(now) ? undefined : now,
  };
}

function removed({ at, by }: Extract<Conflict, { kind: 'removed' }>, t: Translator): ConflictQuestion {
  const [remove, keep] = [t('merge.remove'), t('merge.keep')];
  return {
    question: t(at[0] === 'classes' && at.length === 2 ? 'merge.class-removed' : 'merge.removed'),
    choices: by === 'ours' ? { ours: remove, theirs: keep } : { ours: keep, theirs: remove },
  };
}
