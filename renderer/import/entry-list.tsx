import { type ReactNode, useMemo } from 'react';
import type { ImportPlan } from '../../core/cards/planning/import-plan';
import { useT } from '../store/preferences';
import { Empty } from '../ui/empty';
import { WindowedList } from '../ui/windowed-list';
import { EntryRow } from './entry-row';
import { type Choice, type Group, groupsOf } from './groups';
import styles from './import-preview.module.css';

interface Props {
  readonly plan: ImportPlan;
  /** The key of the only group to list. If it is undefined, all groups are listed. */
  readonly only: string | undefined;
  onRevise(plan: ImportPlan): void;
}

interface Row {
  readonly key: string;
  readonly group: Group;
  /** Undefined on a group's title row. */
  readonly entry?: Choice;
  readonly next?: Choice;
}

export function EntryList({ plan, only, onRevise }: Props): ReactNode {
  const t = useT();
  const rows = useMemo(
    () =>
      groupsOf(plan, t)
        .filter(({ key }) => only === undefined || key === only)
        .flatMap((group): Row[] => [
          { key: group.key, group },
          ...group.entries.map((entry, at) => ({
            key: `${at} ${group.key}`,
            group,
            entry,
            next: group.entries[at + 1],
          })),
        ]),
    [plan, only, t],
  );
  if (rows.length === 0) {
    const what = plan.entries.length > 0 ? 'up-to-date' : 'nothing';
    return <Empty title={t(`import.${what}`)} hint={t(`import.${what}.hint`)} />;
  }
  return (
    <WindowedList items={rows} rowHeight={34} keyOf={({ key }) => key}>
      {({ group, entry, next }) =>
        entry ? (
          <EntryRow plan={plan} entry={entry} next={next} onRevise={onRevise} />
        ) : (
          <h3 className={styles.title}>{group.title}</h3>
        )
      }
    </WindowedList>
  );
}
