import { splitCard } from '../../core/actions/card-actions';
import type { Edit } from '../../schemas/edit';
import type { Feature } from '../app/features';
import { currentProject, edit } from '../store/project';
import { selectedCards, useSelection } from '../store/selection';
import { isInView } from '../store/view';
import { DutiesSection, SplitSection } from './card-sections';
import { openPlacementWizard, PlacementWizardButton } from './placement-wizard';
import { RosterSection } from './roster-section';
import { AboutRule, showRule } from './rules-dialog';
import { WaiveButton, WaiversSection } from './waivers';

const hasOneCard = (): boolean => isInView('board') && useSelection.getState().cards.size === 1;
const splitOfSelection = (): Edit[] | undefined => splitCard(currentProject(), selectedCards()[0] ?? '');

export const feature: Feature = {
  findingActions: [
    { id: 'waive', order: 50, Component: WaiveButton },
    { id: 'about-rule', order: 60, Component: AboutRule },
  ],
  cardSections: [
    { id: 'waivers', order: 12, Component: WaiversSection },
    { id: 'split', order: 14, Component: SplitSection },
    { id: 'walk', order: 22, Component: PlacementWizardButton },
    { id: 'duties', order: 42, Component: DutiesSection },
  ],
  classSections: [{ id: 'roster', order: 5, Component: RosterSection }],
  commands: [
    {
      id: 'card.walk',
      label: 'walk.start',
      keys: ['W'],
      menu: ['card', 11],
      when: hasOneCard,
      perform: openPlacementWizard,
    },
    {
      id: 'card.split',
      label: 'split.command',
      menu: ['card', 13],
      when: () => hasOneCard() && splitOfSelection() !== undefined,
      perform: () => edit(splitOfSelection() ?? []),
    },
    {
      id: 'rules.open',
      label: 'rules.open',
      keys: ['F1'],
      menu: ['help', 10],
      perform: () => showRule('lost-on-respawn'),
    },
  ],
};
