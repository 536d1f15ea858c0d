import { lazy } from 'react';
import { SCENARIOS } from '../../core/simulate/scenarios';
import type { Feature } from '../app/features';
import type { Command } from '../commands/command';
import { hasProject } from '../store/project';
import { clearSelection, selectedCards } from '../store/selection';
import { isInView } from '../store/view';
import { ShowMe } from './show-me';
import { showScenario } from './simulation';

const SimulateView = lazy(async () => ({ default: (await import('./simulate-view')).SimulateView }));

export const feature: Feature = {
  views: [{ id: 'simulate', order: 30, label: 'simulate.view', Component: SimulateView }],
  findingActions: [{ id: 'show-me', order: 10, Component: ShowMe }],
  commands: [
    ...SCENARIOS.map(
      (scenario): Command => ({
        id: `simulate.${scenario}`,
        label: (t) => t('simulate.command', { scenario: t(`simulate.scenario.${scenario}`) }),
        when: hasProject,
        perform: () => showScenario(scenario),
      }),
    ),
    {
      id: 'simulate.select-none',
      label: 'cards.select-none',
      keys: ['Escape'],
      when: () => isInView('simulate') && selectedCards().length > 0,
      perform: clearSelection,
    },
  ],
};
