import { isTyping } from '../commands/keys';
import { importPasted } from '../import/import-documents';
import { isDialogOpen } from '../store/dialogs';
import { attempt } from '../store/notices';

/** Anything pasted outside a text field is imported as a document. */
export function onPaste(event: ClipboardEvent): void {
  const { clipboardData, target, defaultPrevented } = event;
  if (!clipboardData || defaultPrevented || isTyping(target) || isDialogOpen()) return;
  event.preventDefault();
  void attempt(() => importPasted(clipboardData));
}
