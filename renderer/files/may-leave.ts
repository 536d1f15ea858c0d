import { message } from '../../messages/translator';
import { commitDraft } from '../ui/use-draft';
import { ask } from './ask';
import { inTurn } from './follow-disk';
import { isDirty, shownName } from './open-file';
import { saveProject } from './save-project';

async function askAboutWork(): Promise<boolean> {
  commitDraft();
  // A save may be under way.
  if (!(await inTurn(async () => isDirty()))) return true;
  const answer = await ask(message('files.unsaved', { name: shownName() }), message('files.unsaved.hint'), [
    { answer: 'discard', label: 'files.dont-save', look: 'danger' },
    { answer: 'save', label: 'files.save', look: 'primary' },
  ]);
  return answer === 'discard' || (answer === 'save' && (await saveProject()));
}

let asking: Promise<boolean> | undefined;

/** Whether the project may leave the window: it has no unsaved work, or the user has saved it or given it up. */
export function mayLeave(): Promise<boolean> {
  asking ??= askAboutWork().finally(() => {
    asking = undefined;
  });
  return asking;
}
