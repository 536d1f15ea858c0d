import { dequal } from 'dequal';
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { analyse } from '../../core/analysis/analyse';
import { fixesFor } from '../../core/analysis/fixes';
import type { Finding, Fix } from '../../core/rules/finding';
import { holdersOf } from '../../core/rules/read-card';
import { type Message, message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { notify } from '../store/notices';
import { currentProject, useProjectStore } from '../store/project';

export interface OfferedFix {
  readonly label: Message;
  /** Its edits for the project as it is now. If it no longer fits, there are none, and a notice says so. */
  editsNow(): readonly Edit[];
}

/** What decides which fixes a finding has: the classes, and the cards at its ends with their likeliest needs. */
function groundsOf(project: Project, finding: Finding): unknown[] {
  const ends = [finding.requirement, finding.link?.to].map((id) => analyse(project).cards.get(id ?? ''));
  const isOnCard = finding.requirement !== undefined;
  return [
    holdersOf(project),
    isOnCard
      ? JSON.stringify([finding.key, finding.assumed, finding.waiver, ends.map((card) => card?.needs)])
      : finding,
    ...ends.map((card) => card?.requirement),
  ];
}

/** A finding's fixes. Trying them out is slow, so it is not done again after every edit. */
export function useFixes(finding: Finding): readonly OfferedFix[] {
  const grounds = useProjectStore(useShallow(({ project }) => groundsOf(project, finding)));
  return useMemo(() => {
    const fixesNow = (): Fix[] => (finding.waiver ? [] : fixesFor(currentProject(), finding));
    return fixesNow().map(({ label }) => ({
      label,
      editsNow() {
        const fix = fixesNow().find((each) => dequal(each.label, label));
        if (!fix) notify(message('problems.fix-gone'), { tone: 'warning' });
        return fix?.edits ?? [];
      },
    }));
  }, [grounds]);
}
