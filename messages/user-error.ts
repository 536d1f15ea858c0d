import { type Message, translators } from './translator';

/** Input that Septet cannot use. Its reason is for the user; any other error is a bug. */
export class UserError extends Error {
  constructor(readonly reason: Message) {
    super(translators.en(reason));
    this.name = 'UserError';
  }
}
