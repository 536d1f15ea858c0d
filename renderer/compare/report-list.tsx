import { type ReactNode, useMemo } from 'react';
import type { ProjectChange } from '../../core/compare/compare-projects';
import {
  type ComparisonReport,
  type ComparisonSection,
  comparisonReport,
  type DescribedChange,
} from '../../core/compare/comparison-report';
import type { Finding } from '../../core/rules/finding';
import { useT } from '../store/preferences';
import { WindowedList } from '../ui/windowed-list';
import styles from './compare.module.css';
import type { Differences } from './differences-of';

export function useComparisonReport({ comparison, problems }: Differences): ComparisonReport {
  const t = useT();
  return useMemo(() => comparisonReport(comparison, problems, t), [comparison, problems, t]);
}

type ReportEntry = ProjectChange | Finding;

/** A row without an entry is a section heading. */
interface ReportListRow {
  readonly key: string;
  readonly section: ComparisonSection;
  readonly entry?: ReportEntry;
}

interface Props {
  readonly report: ComparisonReport;
  /** What a click on an entry does, if anything. */
  actionFor?(entry: ReportEntry): (() => void) | undefined;
}

export function ReportList({ report, actionFor }: Props): ReactNode {
  const t = useT();
  const rows = useMemo(
    () =>
      report.sections.flatMap((section): ReportListRow[] => [
        { key: section.topic, section },
        ...section.entries.map((entry, index) => ({ key: `${section.topic} ${index}`, section, entry })),
      ]),
    [report],
  );
  return (
    <WindowedList
      items={rows}
      rowHeight={48}
      keyOf={({ key }) => key}
      role="group"
      aria-label={t('compare.pane')}
      tabIndex={0}
    >
      {({ section: { topic, entries }, entry }) => {
        if (!entry) {
          return (
            <h3 className={styles.topic}>
              {t(`compare.topic.${topic}`)} <span>{entries.length}</span>
            </h3>
          );
        }
        const content = <EntryText {...report.describe(entry)} />;
        const action = actionFor?.(entry);
        return action ? (
          <button type="button" className={styles.entry} data-change={topic} onClick={action}>
            {content}
          </button>
        ) : (
          <div className={styles.entry} data-change={topic}>
            {content}
          </div>
        );
      }}
    </WindowedList>
  );
}

function EntryText({ id, subject, detail }: DescribedChange): ReactNode {
  return (
    <>
      <span className={styles.subject}>
        {id !== undefined && <small>{id}</small>} {subject}
      </span>
      {detail && <small className={styles.detail}>{detail}</small>}
    </>
  );
}
