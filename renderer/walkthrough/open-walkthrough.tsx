import { currentLists } from '../cards/lists';
import { offerImpliedState } from '../implied/offer-implied-state';
import { openDialog } from '../store/dialogs';
import { currentProject, hasProject } from '../store/project';
import { selectCards } from '../store/selection';
import type { WalkthroughScope } from './walkthrough';

/** Opens the walkthrough. Whoever comes to its end is offered the values that the design implies. */
export async function openWalkthrough(scope: WalkthroughScope): Promise<void> {
  const { nextPosition, Walkthrough } = await import('./walkthrough');
  const first = nextPosition(currentProject(), scope);
  const isFinished =
    !first || (await openDialog<boolean>((close) => <Walkthrough scope={scope} first={first} close={close} />));
  if (!hasProject()) return;
  selectCards(currentLists().unplaced.slice(0, 1));
  if (isFinished) await offerImpliedState();
}
