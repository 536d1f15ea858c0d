import { create } from 'zustand';
import { Refusal } from '../../messages/refusal';
import type { Message } from '../../messages/translator';
import { openDialog } from '../store/dialogs';
import { ProgressDialog } from './progress-dialog';
import type { Progress, Report } from './report';

/** Work that finishes sooner than this shows no dialog, because the dialog would only flash. */
const QUIET_MS = 300;

/**
 * Sends one request to a worker that calls `serveWork`, then terminates the worker. Long work shows a progress dialog,
 * and cancelling it returns `undefined`. A `UserError` in the worker is thrown again here.
 */
export function runWork<Request, Result>(
  worker: Worker,
  request: Request,
  doing: Message,
): Promise<Result | undefined> {
  const useProgress = create<Progress>(() => ({ doing }));
  let closeDialog: (() => void) | undefined;
  let timer: number | undefined;
  const outcome = new Promise<Result | undefined>((resolve, reject) => {
    const showProgress = (): Promise<void> =>
      openDialog((close) => {
        closeDialog = close;
        return <ProgressDialog useProgress={useProgress} onCancel={close} />;
      }).then(() => resolve(undefined));
    timer = window.setTimeout(showProgress, QUIET_MS);
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<Report<Result>>) => {
      if (data.report === 'progress') useProgress.setState(data.progress, true);
      if (data.report === 'done') resolve(data.result);
      if (data.report === 'refused') reject(new Refusal(data.reason));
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
