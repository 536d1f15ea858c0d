import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProjectChange } from '../../core/compare/compare-projects';
import { classById } from '../../core/project/classes';
import type { Finding } from '../../core/rules/finding';
import { reportMarkdown } from '../../formats/project/write-report';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { currentProject } from '../store/project';
import { selectCards, selectClass } from '../store/selection';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Empty } from '../ui/empty';
import { Hint } from '../ui/section';
import styles from './compare.module.css';
import { useComparing } from './comparing';
import type { Differences } from './differences-of';
import { ReportList, useComparisonReport } from './report-list';

export function ChangesPane(): ReactNode {
  const t = useT();
  const differences = useComparing((state) => state.differences);
  if (differences) return <Changes differences={differences} />;
  return (
    <Empty title={t('compare.empty')} hint={t('compare.empty-hint')}>
      <Button onClick={() => runCommand('compare.file')}>{t('compare.choose')}</Button>
    </Empty>
  );
}

function Changes({ differences }: { differences: Differences }): ReactNode {
  const t = useT();
  const report = useComparisonReport(differences);
  if (report.sections.length === 0) return <Empty title={report.summary} hint={t('compare.same-hint')} />;
  return (
    <>
      <div className={styles.summary}>
        <Hint>{report.summary}</Hint>
        <Button small icon={Copy} onClick={() => copyText(reportMarkdown(report, currentProject().name, t))}>
          {t('compare.copy')}
        </Button>
      </div>
      <ReportList report={report} actionFor={selectActionFor} />
    </>
  );
}

function selectActionFor(entry: ProjectChange | Finding): (() => void) | undefined {
  const project = currentProject();
  const [kind, key] = 'of' in entry ? [entry.of, entry.id] : ['requirement', entry.requirement];
  const comment = kind === 'comment' ? project.comments?.find((each) => each.id === key) : undefined;
  const [of, id] = comment ? [comment.of, comment.on] : [kind, key];
  if (id === undefined || of === 'document') return undefined;
  if (of === 'class') return classById(project, id) && (() => selectClass(id));
  return project.requirements.has(id) ? () => selectCards([id]) : undefined;
}
