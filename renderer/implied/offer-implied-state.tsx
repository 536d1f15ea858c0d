import { acceptImplied } from '../../core/suggest/accept-implied';
import { impliedState } from '../../core/suggest/implied-state';
import { message } from '../../messages/translator';
import { openDialog } from '../store/dialogs';
import { notify } from '../store/notices';
import { currentProject, edit } from '../store/project';
import { ImpliedDialog } from './implied-dialog';
import { tallyOf } from './tally';

/** Offers to add the values that rules and displays imply. If there are none, it says so only when `asked`. */
export async function offerImpliedState({ asked = false } = {}): Promise<void> {
  const project = currentProject();
  const proposals = impliedState(project);
  if (proposals.length === 0) {
    if (asked) notify(message('guess.implied.none'));
    return;
  }
  const keys = await openDialog<ReadonlySet<string>>((close) => (
    <ImpliedDialog project={project} proposals={proposals} onClose={close} />
  ));
  // The file may have been reloaded from disk while the dialog was open.
  const now = currentProject();
  const accepted = impliedState(now).filter(({ key }) => keys?.has(key));
  if (accepted.length === 0) return;
  if (!edit(acceptImplied(now, accepted))) return;
  notify(message('guess.implied.done', tallyOf(accepted)));
}
