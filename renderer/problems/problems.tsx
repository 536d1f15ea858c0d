import { type ReactNode, useMemo, useState } from 'react';
import { groupBy } from '../../core/group-by';
import type { Finding } from '../../core/judge/analysis';
import { useLists } from '../cards/lists';
import { useAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { useSelection } from '../store/selection';
import { Button } from '../ui/button';
import { ToneIcon } from '../ui/marks';
import { Panel } from '../ui/panel';
import { WindowedList } from '../ui/windowed-list';
import { ProblemRow } from './problem-row';
import styles from './problems.module.css';

const GROUPS = ['error', 'warning', 'unchecked', 'info', 'waived'] as const;
type Group = (typeof GROUPS)[number];

/** Unplaced cards belong to no group, because they have their own list. */
function groupOf({ rule, severity, waiver }: Finding): Group | undefined {
  if (waiver) return 'waived';
  if (severity !== 'info') return severity;
  if (rule === 'unplaced') return undefined;
  return rule === 'unchecked' ? rule : severity;
}

export function Problems(): ReactNode {
  const t = useT();
  const { findings, waived } = useAnalysis();
  const hasPlaced = useLists(({ placed }) => placed > 0);
  const current = useSelection((selection) => selection.current);
  const [chosen, setChosen] = useState<Group>();
  const groups = useMemo(() => groupBy(findings.concat(waived), groupOf), [findings, waived]);
  const only = chosen && groups.has(chosen) ? chosen : undefined;
  const shown = useMemo(() => {
    const lists = GROUPS.filter((group) => (only ? group === only : group !== 'waived')).map(
      (group) => groups.get(group) ?? [],
    );
    return lists.reduce((all, list) => all.concat(list), []);
  }, [groups, only]);
  const reveal = shown.findIndex(
    ({ requirement, severity }) => current !== undefined && requirement === current && (severity !== 'info' || only),
  );

  return (
    <Panel name="problems" label={t('problems.title')} side="bottom" size="clamp(124px, 17vh, 220px)">
      <header className={styles.head}>
        <h2>{t('problems.title')}</h2>
        {GROUPS.filter((group) => groups.has(group)).map((group) => (
          <Button
            key={group}
            small
            look="quiet"
            aria-pressed={group === only}
            onClick={() => setChosen(group === only ? undefined : group)}
          >
            {group !== 'waived' && <ToneIcon tone={group === 'unchecked' ? 'unknown' : group} label="" />}
            {t(`problems.${group}`, { count: groups.get(group)?.length ?? 0 })}
          </Button>
        ))}
      </header>
      {shown.length > 0 ? (
        <WindowedList items={shown} rowHeight={36} keyOf={({ key }) => key} reveal={reveal}>
          {(finding) => <ProblemRow finding={finding} />}
        </WindowedList>
      ) : (
        <p className={styles.none}>
          {hasPlaced && <ToneIcon tone="fine" label="" />} {t(hasPlaced ? 'problems.none' : 'problems.none-yet')}
        </p>
      )}
    </Panel>
  );
}
