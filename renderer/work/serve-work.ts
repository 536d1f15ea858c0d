import type { Message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';

export interface WorkProgress {
  readonly doing: Message;
  /** The fraction done, from 0 to 1, if it is known. */
  readonly share?: number;
}

/** A message from a worker to the page. */
export type WorkerMessage<Result> =
  | { readonly report: 'progress'; readonly progress: WorkProgress }
  | { readonly report: 'done'; readonly result: Result }
  | { readonly report: 'refused'; readonly reason: Message }
  | { readonly report: 'failed'; readonly error: string };

export type Work<Request, Result> = (request: Request, onProgress: (progress: WorkProgress) => void) => Promise<Result>;

/** A worker's entry point. It runs `work` on the one request that `runWork` sends. */
export function serveWork<Request, Result>(work: Work<Request, Result>): void {
  const send = (report: WorkerMessage<Result>): void => postMessage(report);
  const serve = async ({ data }: MessageEvent<Request>): Promise<void> => {
    try {
      send({ report: 'done', result: await work(data, (progress) => send({ report: 'progress', progress })) });
    } catch (error) {
      send(
        error instanceof UserError
          ? { report: 'refused', reason: error.reason }
          : { report: 'failed', error: String(error) },
      );
    }
  };
  addEventListener('message', serve, { once: true });
}
