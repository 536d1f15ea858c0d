import { dequal } from 'dequal';
import { DEFAULT_GAME } from '../../schemas/game';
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
        const { game, documents } = currentProject();
        const asksAboutGame = documents.length > 0 && currentLists().placed === 0 && dequal(game, DEFAULT_GAME);
        return openWalkthrough({ asksAboutGame });
      },
    },
  ],
};
