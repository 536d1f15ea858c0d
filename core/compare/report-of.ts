import type { Translator } from '../../messages/translator';
import type { Finding } from '../judge/analysis';
import type { ProblemChanges } from './compare-problems';
import { CHANGE_KINDS, type Change, type ChangeKind, type Comparison } from './compare-projects';
import { changeDescriber, type Described } from './describe-change';

export type Topic = 'gained' | 'lost' | ChangeKind | 'classes' | 'links' | 'project';

export interface ReportSection {
  readonly topic: Topic;
  readonly entries: readonly (Change | Finding)[];
}

/** A comparison arranged for reading. An entry is described only when it is shown. */
export interface Report {
  /** The sections that have entries, the most important first. */
  readonly sections: readonly ReportSection[];
  /** Such as "2 added, 1 moved". */
  readonly summary: string;
  describe(entry: Change | Finding): Described;
}

const TOPICS: readonly Topic[] = ['gained', ...CHANGE_KINDS, 'classes', 'links', 'project', 'lost'];

export function reportOf(comparison: Comparison, problems: ProblemChanges, t: Translator): Report {
  const entriesOf = (topic: Topic): ReportSection['entries'] =>
    topic === 'gained' || topic === 'lost'
      ? problems[topic]
      : comparison.changes.filter((each) => topicOf(each) === topic);
  const sections = TOPICS.map((topic) => ({ topic, entries: entriesOf(topic) })).filter(
    ({ entries }) => entries.length > 0,
  );
  const counts = sections.map(({ topic, entries }) => t(`compare.count.${topic}`, { count: entries.length }));
  const describeChange = changeDescriber(comparison, t);
  return {
    sections,
    summary: counts.length > 0 ? t('compare.summary', { counts }) : t('compare.same'),
    describe(entry) {
      if ('of' in entry) return withSign(entry, describeChange(entry), t);
      const { requirement: id, severity, message } = entry;
      const card = comparison.after.requirements.get(id ?? '') ?? comparison.before.requirements.get(id ?? '');
      const detail = t('compare.field', { name: t(`severity.${severity}`), value: t(message) });
      return { id, subject: card?.text ?? t('compare.project'), detail };
    },
  };
}

function topicOf({ of, kind }: Change): Topic {
  if (of === 'requirement') return kind;
  return of === 'class' ? 'classes' : of === 'link' ? 'links' : 'project';
}

/** Only cards have a section per kind of change, so other entries say whether they were added, removed or updated. */
function withSign({ of, kind, field }: Change, described: Described, t: Translator): Described {
  if (of === 'requirement' || field.length > 0) return described;
  const name = t(`compare.topic.${kind === 'changed' ? 'updated' : kind}`);
  return { ...described, detail: described.detail ? t('compare.field', { name, value: described.detail }) : name };
}
