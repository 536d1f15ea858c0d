import { type ReactNode, useMemo } from 'react';
import type { Change } from '../../core/compare/compare-projects';
import type { Described } from '../../core/compare/describe-change';
import type { Report, ReportSection } from '../../core/compare/report-of';
import type { Finding } from '../../core/judge/analysis';
import { useT } from '../store/preferences';
import { WindowedList } from '../ui/windowed-list';
import styles from './compare.module.css';

type Entry = Change | Finding;

/** A row without an entry is a section heading. */
interface Row {
  readonly key: string;
  readonly section: ReportSection;
  readonly entry?: Entry;
}

interface Props {
  readonly report: Report;
  /** What a click on an entry does, if anything. */
  actionFor?(entry: Entry): (() => void) | undefined;
}

export function ReportList({ report, actionFor }: Props): ReactNode {
  const t = useT();
  const rows = useMemo(
    () =>
      report.sections.flatMap((section): Row[] => [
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
        const content = <Words {...report.describe(entry)} />;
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

function Words({ id, subject, detail }: Described): ReactNode {
  return (
    <>
      <span className={styles.subject}>
        {id !== undefined && <small>{id}</small>} {subject}
      </span>
      {detail && <small className={styles.detail}>{detail}</small>}
    </>
  );
}
