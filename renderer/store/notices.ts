import { create } from 'zustand';
import { type Message, message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';

export interface Notice {
  readonly key: number;
  readonly message: Message;
  /** A `good` notice disappears by itself. The others stay until they are dismissed. */
  readonly tone: 'good' | 'warning' | 'error';
  readonly action?: { readonly label: Message; perform(): void };
}

const SUCCESS_MS = 5000;
const WITH_ACTION_MS = 15_000;
const MAX_NOTICES = 4;

export const useNotices = create<readonly Notice[]>(() => []);

let nextKey = 0;

export function notify(text: Message, { tone = 'good', action }: Partial<Pick<Notice, 'tone' | 'action'>> = {}): void {
  const notice = { key: nextKey++, message: text, tone, action };
  const stays = (other: Notice): boolean =>
    other.tone !== 'good' && JSON.stringify(other.message) !== JSON.stringify(text);
  useNotices.setState((notices) => [...notices.filter(stays), notice].slice(-MAX_NOTICES), true);
  if (tone === 'good') setTimeout(() => dismissNotice(notice.key), action ? WITH_ACTION_MS : SUCCESS_MS);
}

export function dismissNotice(key: number): void {
  useNotices.setState((notices) => notices.filter((each) => each.key !== key), true);
}

/** Dismisses the notice that was given this very message. */
export function withdrawNotice(text: Message): void {
  useNotices.setState((notices) => notices.filter((each) => each.message !== text), true);
}

/** Buttons and warnings are about the open project. An error may be about a file that was dropped with the next one. */
export function dismissProjectNotices(): void {
  useNotices.setState((notices) => notices.filter(({ action, tone }) => !action && tone === 'error'), true);
}

/** Wraps a way of saving. Once it has saved something, the notices of its earlier failures are no longer true, and go. */
export function withdrawingFailures<Args extends unknown[], Saved>(
  save: (...args: Args) => Promise<Saved>,
): (...args: Args) => Promise<Saved> {
  const failures: Message[] = [];
  return async (...args) => {
    try {
      const saved = await save(...args);
      if (saved !== undefined) failures.splice(0).forEach(withdrawNotice);
      return saved;
    } catch (error) {
      if (error instanceof UserError) failures.push(error.reason);
      throw error;
    }
  };
}

/** Does some work for the user, and tells them if it fails. */
export async function attempt<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof UserError)) reportError(error);
    notify(error instanceof UserError ? error.reason : message('app.failed', { error: String(error) }), {
      tone: 'error',
    });
    return undefined;
  }
}
