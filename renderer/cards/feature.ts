import { placeAsSuggested, sureCards } from '../../core/analysis/suggest';
import { place, setAside } from '../../core/edits/place';
import type { Feature } from '../app/features';
import type { Command } from '../commands/command';
import { chosenMap, keyedClasses } from '../store/map';
import { setPanelFolded } from '../store/panels';
import { currentProject, hasProject } from '../store/project';
import { clearSelection, selectCards, selectedCards, useSelection } from '../store/selection';
import { isInView, showPane } from '../store/view';
import { requestFocus } from '../ui/fields';
import { editAndSelectNext, placeSureCards, selectedWithSuggestions } from './card-actions';
import { onUnfocusedKeyDown } from './card-list';
import { CardsPane } from './cards-pane';
import { listContaining } from './lists';
import { startNewCard } from './new-card';

const isOnBoard = (): boolean => isInView('board');
const hasCards = (): boolean => (isOnBoard() || isInView('table')) && useSelection.getState().cards.size > 0;

const numberKeys = Array.from({ length: 9 }, (_, index): Command => {
  const target = () => keyedClasses()[index];
  return {
    id: `card.place-${index + 1}`,
    label: (t) => t('cards.place-in', { name: (hasProject() && target()?.name) || String(index + 1) }),
    keys: [String(index + 1)],
    menu: ['card', 21 + index],
    when: () => hasCards() && target() !== undefined,
    perform: () => editAndSelectNext(place(selectedCards(), target()?.id)),
  };
});

export const feature: Feature = {
  sidePanes: [{ id: 'cards', label: 'cards.to-place', order: 10, Component: CardsPane }],
  start: () => addEventListener('keydown', onUnfocusedKeyDown),
  commands: [
    {
      id: 'card.new',
      label: 'cards.new',
      keys: ['N'],
      menu: ['edit', 30],
      when: () => isOnBoard() || isInView('table'),
      perform: startNewCard,
    },
    {
      id: 'card.place-sure',
      label: 'cards.place-sure',
      keys: ['Mod+Enter'],
      menu: ['edit', 31],
      when: () => hasProject() && sureCards(currentProject()).length > 0,
      perform: placeSureCards,
    },
    {
      id: 'card.find',
      label: 'filter.search',
      keys: ['Mod+F', '/'],
      menu: ['edit', 32],
      when: isOnBoard,
      perform() {
        showPane('cards');
        requestFocus('card-search');
      },
    },
    {
      id: 'card.select-all',
      label: 'cards.select-all',
      keys: ['Mod+A'],
      when: isOnBoard,
      perform() {
        const { current } = useSelection.getState();
        selectCards(listContaining(current), current ?? listContaining(current)[0]);
      },
    },
    {
      id: 'card.select-none',
      label: 'cards.select-none',
      keys: ['Escape'],
      when: () => hasCards() || (isOnBoard() && useSelection.getState().classId !== undefined),
      perform: clearSelection,
    },
    {
      id: 'card.edit',
      label: 'cards.edit',
      keys: ['F2', 'E'],
      menu: ['card', 10],
      when: () => isOnBoard() && useSelection.getState().cards.size === 1,
      perform() {
        setPanelFolded('right', false);
        requestFocus('card-text');
      },
    },
    {
      id: 'card.place-suggested',
      label: 'cards.place-suggested',
      keys: ['Enter'],
      menu: ['card', 20],
      when: () => hasCards() && selectedWithSuggestions().length > 0,
      perform: () => editAndSelectNext(placeAsSuggested(currentProject(), selectedWithSuggestions(), chosenMap())),
    },
    {
      id: 'card.place-search',
      label: 'cards.place-search',
      keys: ['P'],
      menu: ['card', 20],
      when: hasCards,
      perform: async () => (await import('./place-dialog')).placeBySearch(selectedCards()),
    },
    ...numberKeys,
    {
      id: 'card.unplace',
      label: 'cards.unplace',
      keys: ['0'],
      menu: ['card', 30],
      when: hasCards,
      perform: () => editAndSelectNext(place(selectedCards(), undefined)),
    },
    {
      id: 'card.set-aside',
      label: 'cards.set-aside',
      keys: ['X'],
      menu: ['card', 31],
      when: hasCards,
      perform: () => editAndSelectNext(setAside(selectedCards())),
    },
    {
      id: 'card.delete',
      label: 'cards.delete',
      keys: ['Delete', 'Backspace'],
      menu: ['card', 90],
      when: hasCards,
      perform: () => editAndSelectNext({ type: 'remove-requirements', ids: selectedCards() }),
    },
  ],
};
