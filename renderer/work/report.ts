import type { Message } from '../../messages/translator';

export interface Progress {
  readonly doing: Message;
  /** From 0 to 1, where that can be told. */
  readonly share?: number;
}

/** What a worker tells the page. */
export type Report<Result> =
  | { readonly report: 'progress'; readonly progress: Progress }
  | { readonly report: 'done'; readonly result: Result }
  | { readonly report: 'refused'; readonly reason: Message }
  | { readonly report: 'failed'; readonly error: string };
