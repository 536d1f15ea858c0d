import { type ReactNode, useMemo } from 'react';
import { groupBy } from '../../core/collections';
import type { ClassProgress, Progress, ProgressCounts } from '../../core/contract/progress';
import type { CodeCheck } from '../../core/scan/drift/check-code';
import { progressOf } from '../../core/scan/drift/progress-of';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { selectClass } from '../store/selection';
import { ToneIcon } from '../ui/marks';
import { WindowedList } from '../ui/windowed-list';
import styles from './progress-page.module.css';
import { PROGRESS_TONES } from './use-code-check';

type ProgressRow = { readonly key: string; readonly counts?: ProgressCounts } & (
  | { readonly assignee: string }
  | { readonly projectClass: ProjectClass; readonly state: ClassProgress }
);

/** Each assignee, and under them their classes. */
function rowsOf({ classes }: Project, progress: Progress): ProgressRow[] {
  const byAssignee = groupBy(classes, ({ owner = '' }) => owner);
  return [...new Set([...byAssignee.keys(), ...progress.assignees.keys()])].flatMap((assignee) => [
    { key: `assignee ${assignee}`, assignee, counts: progress.assignees.get(assignee) },
    ...(byAssignee.get(assignee) ?? []).flatMap((projectClass) => {
      const found = progress.classes.get(projectClass.id);
      return found ? { key: `class ${projectClass.id}`, projectClass, ...found } : [];
    }),
  ]);
}

export function ProgressPage({ check }: { check: CodeCheck }): ReactNode {
  const t = useT();
  const rows = useMemo(() => rowsOf(check.pairing.project, progressOf(check)), [check]);
  return (
    <WindowedList items={rows} rowHeight={34} keyOf={({ key }) => key}>
      {(row) =>
        'assignee' in row ? (
          <div className={styles.assignee}>
            <strong>{row.assignee || t('progress.unassigned')}</strong>
            <Counts counts={row.counts} />
          </div>
        ) : (
          <button
            type="button"
            className={styles.class}
            data-progress={row.state}
            onClick={() => selectClass(row.projectClass.id)}
          >
            <span>{row.projectClass.name}</span>
            <span>
              <ToneIcon tone={PROGRESS_TONES[row.state]} label="" /> {t(`progress.${row.state}`)}
            </span>
            <Counts counts={row.counts} />
          </button>
        )
      }
    </WindowedList>
  );
}

const BAR_ORDER = ['built', 'drifted', 'stub', 'not-started', 'unchecked'] as const;

function Counts({ counts }: { counts: ProgressCounts | undefined }): ReactNode {
  const t = useT();
  if (!counts) return undefined;
  return (
    <>
      <span className={styles.bar} aria-hidden>
        {BAR_ORDER.map(
          (state) => counts[state] > 0 && <i key={state} data-state={state} style={{ flex: counts[state] }} />,
        )}
      </span>
      <small>{t('progress.counts', counts)}</small>
    </>
  );
}
