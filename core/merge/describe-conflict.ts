import type { Translator } from '../../messages/translator';
import type { Conflict, Side } from '../../schemas/conflict';
import { own } from '../../schemas/json';
import { fileOf, type Project } from '../../schemas/project';
import { type FieldLabels, fieldLabels } from '../compare/field-labels';
import { byKey, type SchemaPath } from '../compare/list-keys';

export interface DescribedConflict {
  readonly requirement?: string;
  readonly classId?: string;
  /** The card, class or document that the sides disagree on. */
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
  const find = finderIn(project);
  return (conflict) => {
    const { field, ...thing } = subjectAt(project, conflict.at, labels, t);
    const asked =
      conflict.kind === 'changed'
        ? changed(conflict, find(conflict.at), field, labels, t)
        : removed(conflict, field, labels, t);
    const sentence = t('merge.conflict', { subject: thing.subject, question: asked.question, ...asked.choices });
    return { ...thing, ...asked, sentence };
  };
}

type ConflictQuestion = Pick<DescribedConflict, 'question' | 'choices' | 'now'>;
type ConflictSubject = Pick<DescribedConflict, 'requirement' | 'classId' | 'subject'> & { field: readonly string[] };

function subjectAt(project: Project, at: readonly string[], labels: FieldLabels, t: Translator): ConflictSubject {
  const [list, id, ...field] = at;
  if (list === 'requirements' && id !== undefined) {
    const text = project.requirements.get(id)?.text;
    return { requirement: id, subject: text === undefined ? id : `${id} ${t('compare.quoted', { text })}`, field };
  }
  if (list === 'classes' && id !== undefined) {
    return { classId: id, subject: t('compare.class', { name: labels.className(id) }), field };
  }
  const document = list === 'documents' && project.documents.find((each) => each.id === id);
  if (document) return { subject: t('compare.document', { name: document.name }), field };
  return { subject: t('compare.project'), field: at };
}

/** Returns a function that looks up a conflict's `at` path. Each list is indexed only once. */
function finderIn(project: Project): (at: readonly string[]) => unknown {
  const file = fileOf(project);
  const keyed = new Map<unknown, ReadonlyMap<string, unknown>>();
  return (at) => {
    let value: unknown = file;
    let shape: SchemaPath = '';
    for (const step of at) {
      const items = Array.isArray(value) ? (keyed.get(value) ?? byKey<unknown>(value, shape)) : undefined;
      if (items) keyed.set(value, items);
      value = items ? items.get(step) : own(value, step);
      shape += items ? '[]' : `/${step}`;
    }
    return value;
  };
}

function changed(
  { at, ours, theirs }: Extract<Conflict, { kind: 'changed' }>,
  current: unknown,
  within: readonly string[],
  labels: FieldLabels,
  t: Translator,
): ConflictQuestion {
  const [key = ''] = Object.keys({ ...ours, ...theirs });
  const field = [...within, key];
  const isPlace = at[0] === 'requirements' && within.length === 0 && (key === 'placedIn' || key === 'skip');
  const label = (fields: unknown): string => (isPlace ? labels.place(fields) : labels.value(field, own(fields, key)));
  const choices = { ours: label(ours), theirs: label(theirs) };
  return {
    question: isPlace ? t('merge.two-places') : t('merge.two-values', { name: nameOf(field, labels) }),
    choices,
    now: Object.values(choices).includes(label(current)) ? undefined : label(current),
  };
}

function removed(
  { at, by }: Extract<Conflict, { kind: 'removed' }>,
  within: readonly string[],
  labels: FieldLabels,
  t: Translator,
): ConflictQuestion {
  const whole = t(at[0] === 'classes' ? 'merge.class-removed' : 'merge.removed');
  const [remove, keep] = [t('merge.remove'), t('merge.keep')];
  return {
    question: within.length === 0 ? whole : t('merge.part-removed', { name: nameOf(within, labels) }),
    choices: by === 'ours' ? { ours: remove, theirs: keep } : { ours: keep, theirs: remove },
  };
}

/** An item without an id appears in `at` as a JSON list of its fields, such as a waiver's `["no-owner",null]`. */
function nameOf(field: readonly string[], labels: FieldLabels): string {
  const item = field.findIndex((step) => step.startsWith('["'));
  if (item < 0) return labels.name(field);
  const known = field[item]?.match(/(?<=[[,]").*?(?="[\],])/g) ?? [];
  return [labels.name(field.slice(0, item)), ...known, ...field.slice(item + 1)].join(' · ');
}
