import type { Message } from '../../messages/translator';

export interface Progress {
  readonly doing: Message;
  /** The fraction done, from 0 to 1, if it is known. */
  readonly share?: number;
}

/** A message from a worker to the page. */
export type Report<Result> =
  | { readonly report: 'progress'; readonly progress: Progress }
  | { readonly report: 'done'; readonly result: Result }
  | { readonly report: 'refused'; readonly reason: Message }
  | { readonly report: 'failed'; readonly error: string };
