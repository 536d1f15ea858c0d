import { Refusal } from '../../messages/refusal';
import type { Progress, Report } from './report';

export type Work<Request, Result> = (request: Request, onProgress: (progress: Progress) => void) => Promise<Result>;

/** A worker's entry point. It runs `work` on the one request that `runWork` sends. */
export function serveWork<Request, Result>(work: Work<Request, Result>): void {
  const send = (report: Report<Result>): void => postMessage(report);
  const serve = async ({ data }: MessageEvent<Request>): Promise<void> => {
    try {
      send({ report: 'done', result: await work(data, (progress) => send({ report: 'progress', progress })) });
    } catch (error) {
      send(
        error instanceof Refusal
          ? { report: 'refused', reason: error.reason }
          : { report: 'failed', error: String(error) },
      );
    }
  };
  addEventListener('message', serve, { once: true });
}
