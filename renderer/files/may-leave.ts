import { message } from '../../messages/translator';
import { commitDraft } from '../ui/use-draft';
import { ask } from './ask';
import { inTurn } from './follow-disk';
import { isDirty, shownName } from './open-file';
import { saveProject } from './save-project';

async function askAboutWork(): Promise<boolean> {
  commitDraft();
  // Wait for any save that is in progress.
  if (!(await inTurn(async () => isDirty()))) return true;
  const answer = await ask(message('files.unsaved', { name: shownName() }), message('files.unsaved.hint'), [
    { answer: 'discard', label: 'files.dont-save', look: 'danger' },
    { answer: 'save', label: 'files.save', look: 'primary' },
  ]);
  return answer === 'discard' || (answer === 'save' && (await saveProject()));
}

let asking: Promise<boolean> | undefined;

/** Returns whether the project can be closed: it has no unsaved work, or the user saved or discarded it. */
export function mayLeave(): Promise<boolean> {
  asking ??= askAboutWork().finally(() => {
    asking = undefined;
  });
  return asking;
}
