import { detachDetails, makeDetails } from '../../core/edits/place';
import type { Feature } from '../app/features';
import { currentProject, edit } from '../store/project';
import { selectCards, selectedCards } from '../store/selection';
import { isInView } from '../store/view';
import { DetailsSection } from './details-section';

/** The card that was selected first, which takes the others as its details. */
const firstSelected = (): string => selectedCards()[0] ?? '';

const selectedDetails = (): string[] =>
  selectedCards().filter((id) => currentProject().requirements.get(id)?.partOf !== undefined);

const isAmongCards = (): boolean => isInView('board') || isInView('table');

export const feature: Feature = {
  cardSections: [{ id: 'details', order: 8, Component: DetailsSection }],
  commands: [
    {
      id: 'card.make-details',
      label: (t) => (selectedCards().length > 1 ? t('details.make', { id: firstSelected() }) : t('details.make.any')),
      keys: ['D'],
      menu: ['card', 14],
      when: () => isAmongCards() && selectedCards().length > 1,
      perform() {
        const main = firstSelected();
        if (edit(makeDetails(currentProject(), selectedCards(), main))) selectCards([main]);
      },
    },
    {
      id: 'card.detach',
      label: 'details.detach',
      menu: ['card', 15],
      when: () => isAmongCards() && selectedDetails().length > 0,
      perform: () => edit(detachDetails(currentProject(), selectedDetails())),
    },
  ],
};
