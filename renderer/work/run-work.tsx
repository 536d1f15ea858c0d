import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import styles from './progress-dialog.module.css';
import type { WorkerMessage, WorkProgress } from './serve-work';

/** Work that finishes sooner than this shows no dialog, because the dialog would only flash. */
const DIALOG_DELAY_MS = 300;

/**
 * Sends one request to a worker that calls `serveWork`, then terminates the worker. Long work shows a progress dialog,
 * and cancelling it returns `undefined`. A `UserError` in the worker is thrown again here.
 */
export function runWork<Request, Result>(
  worker: Worker,
  request: Request,
  doing: Message,
): Promise<Result | undefined> {
  const useProgress = create<WorkProgress>(() => ({ doing }));
  let closeDialog: (() => void) | undefined;
  let timer: number | undefined;
  const outcome = new Promise<Result | undefined>((resolve, reject) => {
    const showProgress = (): Promise<void> =>
      openDialog((close) => {
        closeDialog = close;
        return <ProgressDialog useProgress={useProgress} onCancel={close} />;
      }).then(() => resolve(undefined));
    timer = window.setTimeout(showProgress, DIALOG_DELAY_MS);
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage<Result>>) => {
      if (data.report === 'progress') useProgress.setState(data.progress, true);
      if (data.report === 'done') resolve(data.result);
      if (data.report === 'refused') reject(new UserError(data.reason));
      if (data.report === 'failed') reject(new Error(data.error));
    };
    worker.postMessage(request);
  });
  return outcome.finally(() => {
    clearTimeout(timer);
    closeDialog?.();
    worker.terminate();
  });
}

interface ProgressDialogProps {
  useProgress(): WorkProgress;
  onCancel(): void;
}

function ProgressDialog({ useProgress, onCancel }: ProgressDialogProps): ReactNode {
  const t = useT();
  const { doing, share } = useProgress();
  return (
    <Dialog title={t('import.working')} actions={<Button onClick={() => onCancel()}>{t('app.cancel')}</Button>}>
      <p className={styles.doing}>{t(doing)}</p>
      <progress className={styles.bar} aria-label={t(doing)} value={share} />
    </Dialog>
  );
}
