import type { Translator } from '../../messages/translator';
import { commentSchema } from '../../schemas/comment';
import { own } from '../../schemas/json';
import { linkSchema } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { applyEdits } from '../edits/apply-edits';
import { classById } from '../project/classes';
import { describeComment, quotationOf } from '../project/comments';
import type { Finding } from '../rules/finding';
import { renameState, type StoredFlow } from '../simulate/match-flow-edits';
import { presetOf } from '../unreal/rig';
import type { ProblemChanges } from './compare-problems';
import {
  CHANGE_KINDS,
  type ChangeKind,
  type Comparison,
  compareProjects,
  type ProjectChange,
} from './compare-projects';
import { type FieldLabels, fieldLabels } from './field-labels';
import { findStateRenames } from './state-renames';

export type ComparisonTopic = 'gained' | 'lost' | ChangeKind | 'classes' | 'links' | 'comments' | 'project';

export interface ComparisonSection {
  readonly topic: ComparisonTopic;
  readonly entries: readonly (ProjectChange | Finding)[];
}

/** A comparison arranged for reading. An entry is described only when it is shown. */
export interface ComparisonReport {
  /** The sections that have entries, the most important first. */
  readonly sections: readonly ComparisonSection[];
  /** Such as "2 added, 1 moved". */
  readonly summary: string;
  describe(entry: ProjectChange | Finding): DescribedChange;
}

const TOPICS: readonly ComparisonTopic[] = [
  'gained',
  ...CHANGE_KINDS,
  'classes',
  'links',
  'comments',
  'project',
  'lost',
];

export function comparisonReport(comparison: Comparison, problems: ProblemChanges, t: Translator): ComparisonReport {
  const changes = withWholeRigs(withStateRenames(comparison));
  const entriesOf = (topic: ComparisonTopic): ComparisonSection['entries'] =>
    topic === 'gained' || topic === 'lost' ? problems[topic] : changes.filter((each) => topicOf(each) === topic);
  const sections = TOPICS.map((topic) => ({ topic, entries: entriesOf(topic) })).filter(
    ({ entries }) => entries.length > 0,
  );
  const counts = sections.map(({ topic, entries }) => t(`compare.count.${topic}`, { count: entries.length }));
  const describeChange = changeDescriber(comparison, t);
  return {
    sections,
    summary: counts.length > 0 ? t('compare.summary', { counts }) : t('compare.same'),
    describe(entry) {
      if ('of' in entry) return withChangeKind(entry, describeChange(entry), t);
      const { requirement: id, severity, message } = entry;
      const card = comparison.after.requirements.get(id ?? '') ?? comparison.before.requirements.get(id ?? '');
      const detail = t('compare.field', { name: t(`severity.${severity}`), value: t(message) });
      return { id, subject: card?.text ?? t('compare.project'), detail };
    },
  };
}

/** Renaming a match state is one change to a reader, and not a removal and an addition of it and of its transitions. */
function withStateRenames(comparison: Comparison): Comparison {
  const classIds = comparison.before.classes.flatMap(({ id, matchFlow }) => (matchFlow ? [id] : []));
  return classIds.reduce(withRenamesInFlow, withRenamesInFlow(comparison, undefined));
}

/** The flow is a GameMode's own, or the project's if there is no class id. */
function withRenamesInFlow(comparison: Comparison, classId: string | undefined): Comparison {
  const flowIn = (project: Project): StoredFlow => ({
    classId,
    matchFlow: (classId === undefined ? project : classById(project, classId))?.matchFlow,
  });
  const renames = [...findStateRenames(flowIn(comparison.before), flowIn(comparison.after))];
  if (renames.length === 0) return comparison;
  const renamed = renames.reduce(
    (each, [old, name]) => applyEdits(each, [renameState(flowIn(each), old, name)]),
    comparison.before,
  );
  const owner = classId === undefined ? ({ of: 'project' } as const) : ({ of: 'class', id: classId } as const);
  const isOfFlow = ({ of, id, field }: ProjectChange): boolean =>
    of === owner.of && id === classId && field[0] === 'matchFlow';
  const changes = [
    ...comparison.changes.filter((each) => !isOfFlow(each)),
    ...renames.map(
      ([before, after]): ProjectChange => ({
        kind: 'changed',
        ...owner,
        field: ['matchFlow', 'states'],
        before,
        after,
      }),
    ),
    ...compareProjects(renamed, comparison.after).changes.filter(isOfFlow),
  ];
  return { ...comparison, changes };
}

/** Choosing a preset, or setting up or clearing a rig, is one change to a reader, however many switches it sets. */
function withWholeRigs({ before, after, changes }: Comparison): ProjectChange[] {
  const told = new Set<string | undefined>();
  return changes.flatMap((change) => {
    if (change.of !== 'class' || change.field[0] !== 'rig') return change;
    const [was, is] = [classById(before, change.id), classById(after, change.id)];
    if (was?.rig && is?.rig && !presetOf(is)) return change;
    if (told.has(change.id)) return [];
    told.add(change.id);
    return { ...change, field: ['rig'], before: was?.rig, after: is?.rig };
  });
}

function topicOf({ of, kind }: ProjectChange): ComparisonTopic {
  if (of === 'requirement') return kind;
  if (of === 'comment') return 'comments';
  return of === 'class' ? 'classes' : of === 'link' ? 'links' : 'project';
}

/** Only cards have a section per kind of change, so other entries say whether they were added, removed or updated. */
function withChangeKind(
  { of, kind, field, before, after }: ProjectChange,
  described: DescribedChange,
  t: Translator,
): DescribedChange {
  if (of === 'requirement' || field.length > 0) return described;
  const [wasResolved, isResolved] = [before, after].map((each) => own(each, 'resolved') === true);
  const name =
    of === 'comment' && kind === 'changed' && wasResolved !== isResolved
      ? t(isResolved ? 'comment.was-resolved' : 'comment.was-reopened')
      : t(`compare.topic.${kind === 'changed' ? 'updated' : kind}`);
  return { ...described, detail: described.detail ? t('compare.field', { name, value: described.detail }) : name };
}

export interface DescribedChange {
  /** A requirement's id. */
  readonly id?: string;
  /** What changed: a card's text, or a class's name. */
  readonly subject: string;
  /** How it changed, if the kind of change does not already say so. */
  readonly detail?: string;
}

/** Returns a function that describes each change. The terminal, Markdown and the app all use it. */
function changeDescriber({ before, after }: Comparison, t: Translator): (change: ProjectChange) => DescribedChange {
  const labels = fieldLabels([before, after], t);
  const textOf = (id: string): string => (after.requirements.get(id) ?? before.requirements.get(id))?.text ?? '';
  return (change) => {
    const { of, id = '', field } = change;
    const thing = change.after ?? change.before;
    switch (of) {
      case 'requirement':
        return { id, subject: textOf(id), detail: cardDetail(change, labels, t) };
      case 'class': {
        const detail = field.length > 0 ? fieldDetail(change, labels, t) : String(own(thing, 'base'));
        return { subject: t('compare.class', { name: labels.className(id) }), detail };
      }
      case 'link': {
        const { kind, to, otherPlayer } = linkSchema.parse(thing);
        const name = t('compare.link', { kind: t(`link.${kind}`), to, text: textOf(to) });
        const detail = otherPlayer ? t('field.links.otherPlayer') : '';
        return { id, subject: textOf(id), detail: t('compare.with-detail', { name, detail }) };
      }
      case 'document':
        return { subject: t('compare.document', { name: String(thing) }) };
      case 'comment': {
        const comment = commentSchema.parse(thing);
        const name = (quotationOf(after, comment) ?? comment).quote ?? '';
        const detail = describeComment(after, comment, t);
        return comment.of === 'card'
          ? { id: comment.on, subject: name, detail }
          : { subject: t('compare.class', { name }), detail };
      }
      case 'project':
        return { subject: labels.name(field), detail: valueChange(change, labels) };
    }
  };
}

function cardDetail(change: ProjectChange, labels: FieldLabels, t: Translator): string {
  const { kind, field, before, after } = change;
  if (kind === 'added' || kind === 'removed') return labels.place(after ?? before);
  if (kind === 'moved') return `${labels.place(before)} → ${labels.place(after)}`;
  if (kind === 'reworded') return t('compare.was', { before: labels.value(field, before) });
  if (kind === 'renumbered') return t('compare.was', { before: String(before) });
  return fieldDetail(change, labels, t);
}

function fieldDetail(change: ProjectChange, labels: FieldLabels, t: Translator): string {
  return t('compare.field', { name: labels.name(change.field), value: valueChange(change, labels) });
}

function valueChange({ id, field, before, after }: ProjectChange, labels: FieldLabels): string {
  return `${labels.value(field, before, id)} → ${labels.value(field, after, id)}`;
}
