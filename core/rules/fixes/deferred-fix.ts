import type { Message } from '../../../messages/translator';
import type { Edit } from '../../edits/edit';
import type { Fix } from '../../judge/analysis';

/** A fix whose edits take a look at every card. The problems list asks for its label after each edit, and no more. */
export function deferredFix(label: Message, workOut: () => readonly Edit[]): Fix {
  let edits: readonly Edit[] | undefined;
  return {
    label,
    get edits() {
      edits ??= workOut();
      return edits;
    },
  };
}
