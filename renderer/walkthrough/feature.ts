import type { Feature } from '../app/features';
import { currentLists } from '../cards/lists';
import { currentProject } from '../store/project';
import { isInView } from '../store/view';
import { openWalkthrough } from './open-walkthrough';

export const feature: Feature = {
  commands: [
    {
      id: 'walkthrough.open',
      label: 'walkthrough.open',
      keys: ['S'],
      menu: ['edit', 80],
      when: () => (isInView('board') || isInView('table')) && currentLists().toPlace > 0,
      perform() {
        // Until a card is placed, nobody has said what game this is.
        const asksAboutGame = currentLists().placed === 0 && currentProject().documents.length > 0;
        return openWalkthrough({ asksAboutGame });
      },
    },
  ],
};
