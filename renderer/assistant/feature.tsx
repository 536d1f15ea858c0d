import { dequal } from 'dequal';
import { analyse } from '../../core/analysis/analyse';
import type { BriefScope } from '../../core/assistant/brief';
import { classById } from '../../core/project/classes';
import { message } from '../../messages/translator';
import type { Marked } from '../../schemas/assistant-mark';
import type { Project } from '../../schemas/project';
import type { Feature } from '../app/features';
import { compareWith } from '../compare/comparing';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject, hasProject, useProjectStore } from '../store/project';
import { selectedCards } from '../store/selection';
import { isInView } from '../store/view';
import { CardMark, ClassMark } from './marks';

const ask = async (scope: BriefScope): Promise<void> => (await import('./ask-dialog')).askAssistant(scope);

/** Counts the cards, classes and settings that an assistant has changed between two versions. */
function countArrivals(before: Project, after: Project): number {
  const isChanged = (was: Marked | undefined, is: Marked): boolean => is.assistant !== undefined && !dequal(was, is);
  const settingsOf = ({ assistant, game, maps, travels }: Project) => ({ assistant, game, maps, travels });
  return [
    isChanged(settingsOf(before), settingsOf(after)),
    ...after.classes.map((each) => isChanged(classById(before, each.id), each)),
    ...Array.from(after.requirements.values(), (each) => isChanged(before.requirements.get(each.id), each)),
  ].filter(Boolean).length;
}

function announceArrivals(): void {
  useProjectStore.subscribe(({ project, reloads }, last) => {
    const count = reloads === last.reloads ? 0 : countArrivals(last.project, project);
    if (count === 0) return;
    const perform = (): void => void compareWith(last.project, currentT()('assistant.arrived.before'));
    // It takes the place of the plain notice of a reload, which comes straight after this.
    queueMicrotask(() =>
      notify(message('assistant.arrived', { count }), { action: { label: message('compare.show'), perform } }),
    );
  });
}

export const feature: Feature = {
  commands: [
    {
      id: 'assistant.ask',
      label: 'assistant.ask',
      menu: ['edit', 82],
      when: () => hasProject() && currentProject().requirements.size > 0,
      perform: () => ask({ of: 'all' }),
    },
    {
      id: 'assistant.ask-selection',
      label: 'assistant.ask-selection',
      menu: ['card', 80],
      when: () => (isInView('board') || isInView('table')) && selectedCards().length > 0,
      perform: () => ask({ of: 'cards', ids: selectedCards() }),
    },
    {
      id: 'assistant.ask-problems',
      label: 'assistant.ask-problems',
      when: () => hasProject() && analyse(currentProject()).findings.some(({ severity }) => severity !== 'info'),
      perform: () => ask({ of: 'problems' }),
    },
    {
      id: 'assistant.connect',
      label: 'agent.connect',
      menu: ['file', 64],
      when: hasProject,
      perform: async () => (await import('./connect-dialog')).showAgentSetup(),
    },
  ],
  cardSections: [{ id: 'assistant', order: 15, Component: CardMark }],
  classSections: [{ id: 'assistant', order: 5, Component: ClassMark }],
  start: announceArrivals,
};
