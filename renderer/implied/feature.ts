import type { Feature } from '../app/features';
import { hasProject } from '../store/project';
import { offerImpliedState } from './offer-implied-state';

export const feature: Feature = {
  commands: [
    {
      id: 'implied.offer',
      label: 'guess.implied.command',
      menu: ['edit', 81],
      when: hasProject,
      perform: () => offerImpliedState({ asked: true }),
    },
  ],
};
