import type { Message } from '../../../messages/translator';
import type { Edit } from '../../../schemas/edit';
import type { Fix } from '../../judge/analysis';

/** Makes a fix whose edits are computed on first use, because the problems list reads only its label after each edit. */
export function deferredFix(label: Message, compute: () => readonly Edit[]): Fix {
  let edits: readonly Edit[] | undefined;
  return {
    label,
    get edits() {
      edits ??= compute();
      return edits;
    },
  };
}
