import type { Message } from '../../messages/translator';
import { groupBy, sortedBy } from '../collections';
import { compareProblems } from '../compare/compare-problems';
import { type ChangeVerdict, judgeChange } from './judge-change';
import { type ProposalPlan, takeUnheld } from './plan-proposal';
import type { ProposedChange } from './take-changes';

const GROUPS = ['disagreements', 'held', 'left-out', 'game', 'classes', 'cards', 'aside', 'links'] as const;
export type PreviewGroup = (typeof GROUPS)[number];

export type PreviewEntry =
  | { readonly key: string; readonly change: ProposedChange; readonly verdict?: ChangeVerdict }
  /** Something that was left out, or a problem that the proposal raises on something that it does not change. */
  | { readonly key: string; readonly tone: ChangeVerdict['tone']; readonly text: Message; readonly id?: string };

const DISAGREEMENTS: readonly (ChangeVerdict['tone'] | undefined)[] = ['error', 'warning', 'info'];

/** Arranges a plan for a person to read, with the disagreements first. The order does not depend on what is ticked. */
export function previewOf(plan: ProposalPlan): { group: PreviewGroup; entries: PreviewEntry[] }[] {
  const { project: after, taken } = takeUnheld(plan);
  const judged = plan.changes.map((change) => ({
    key: change.key,
    change,
    verdict: taken.has(change) ? judgeChange(plan.project, after, change) : undefined,
  }));
  const shown = new Set(judged.map(({ verdict }) => verdict?.finding));
  const elsewhere = compareProblems({ before: plan.project, after })
    .gained.filter((finding) => !shown.has(finding))
    .map(({ key, severity, message, requirement }) => ({ key, tone: severity, text: message, id: requirement }));
  const groups = groupBy(judged, ({ change, verdict }): PreviewGroup => {
    if (plan.held.has(change)) return 'held';
    return DISAGREEMENTS.includes(verdict?.tone) ? 'disagreements' : groupOf(change);
  });
  const entriesOf = (group: PreviewGroup): PreviewEntry[] => {
    if (group === 'left-out') return plan.leftOut.map((text, at) => ({ key: `left out ${at}`, tone: 'unknown', text }));
    if (group !== 'disagreements') return groups.get(group) ?? [];
    return sortedBy<PreviewEntry>([...(groups.get(group) ?? []), ...elsewhere], (entry) =>
      DISAGREEMENTS.indexOf('tone' in entry ? entry.tone : entry.verdict?.tone),
    );
  };
  return GROUPS.map((group) => ({ group, entries: entriesOf(group) })).filter(({ entries }) => entries.length > 0);
}

function groupOf({ of, after }: ProposedChange): PreviewGroup {
  if (of === 'requirement') return after.skip ? 'aside' : 'cards';
  return of === 'class' ? 'classes' : of === 'link' ? 'links' : 'game';
}
