import { dequal } from 'dequal';
import type { ReactNode } from 'react';
import { withSharedCards } from '../../core/compare/compare-projects';
import { type MergeResult, mergeProjects } from '../../core/merge/merge-projects';
import { message } from '../../messages/translator';
import { changeOnDisk } from '../files/open-file';
import { openDialog } from '../store/dialogs';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject } from '../store/project';
import { clearSelection } from '../store/selection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Hint } from '../ui/section';
import styles from './compare.module.css';
import { askAboutConflicts } from './conflicts-dialog';
import { type Differences, differencesOf } from './differences-of';
import { ReportList, useComparisonReport } from './report-list';

const MAX_NOTES = 5;

/** Shows what someone changed in the open file, and merges it with this window's unsaved edits if the user agrees. */
export async function offerMerge(): Promise<void> {
  const change = changeOnDisk();
  if (!change) return;
  const { base, theirs } = change;
  // Our cards are the ones renumbered on a clash, because the team may already use the ids in the saved file.
  const merged = (): MergeResult => mergeProjects({ base, ours: currentProject(), theirs }, 'ours');
  const [ours, preview] = [currentProject(), merged()];
  const isConfirmed = await openDialog<boolean>((close) => (
    <MergeDialog incoming={differencesOf(base, withSharedCards(theirs, base))} merge={preview} onAnswer={close} />
  ));
  if (!isConfirmed) return;
  if (!dequal(changeOnDisk()?.theirs, theirs)) {
    notify(message('files.gone.merge'), { tone: 'warning' });
    return offerMerge();
  }
  // A selected id may now be the id of a teammate's card.
  clearSelection();
  const { project, conflicts } = currentProject() === ours ? preview : merged();
  change.resolve(project);
  if (conflicts.length > 0) await askAboutConflicts();
  else notify(message('merge.done'));
}

interface Props {
  readonly incoming: Differences;
  readonly merge: MergeResult;
  onAnswer(isConfirmed: boolean): void;
}

function MergeDialog({ incoming, merge: { conflicts, notes }, onAnswer }: Props): ReactNode {
  const t = useT();
  const report = useComparisonReport(incoming);
  const actions = (
    <>
      <Button onClick={() => onAnswer(false)}>{t('app.cancel')}</Button>
      <Button type="submit" look="primary" autoFocus>
        {t('merge.confirm')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('merge.preview')} size="medium" actions={actions} onSubmit={() => onAnswer(true)}>
      <p>{t('merge.in-file', { summary: report.summary })}</p>
      {report.sections.length > 0 && (
        <div className={styles.dialogList}>
          <ReportList report={report} />
        </div>
      )}
      {notes.slice(0, MAX_NOTES).map((note) => (
        <Hint key={t(note)}>{t(note)}</Hint>
      ))}
      {notes.length > MAX_NOTES && <Hint>{t('compare.more', { count: notes.length - MAX_NOTES })}</Hint>}
      <p>{conflicts.length > 0 ? t('merge.will-conflict', { count: conflicts.length }) : t('merge.no-conflicts')}</p>
    </Dialog>
  );
}
