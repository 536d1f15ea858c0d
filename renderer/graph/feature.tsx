import { Workflow } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { featuresOfCard } from '../../core/flow/features';
import { isJudged } from '../../core/project/classes';
import { mainCardOf } from '../../core/project/requirements';
import { linkKey } from '../../schemas/link';
import type { Requirement } from '../../schemas/requirement';
import type { Feature } from '../app/features';
import type { Command } from '../commands/command';
import { runCommand } from '../commands/run-command';
import { currentItem } from '../review/meeting';
import { useT } from '../store/preferences';
import { currentProject } from '../store/project';
import { selectCards, selectedCards, useSelection } from '../store/selection';
import { isInView, showView, useView } from '../store/view';
import { Button } from '../ui/button';
import { chooseFeature, graphState, selectWire, setGraphState } from './graph-store';

const GraphView = lazy(async () => ({ default: (await import('./graph-view')).GraphView }));
const actions = () => import('./graph-actions');
const search = () => import('./card-search');

const isShown = (): boolean => isInView('graph') && graphState().feature !== undefined;
const hasWire = (): boolean => isShown() && graphState().wireKey !== undefined;
const hasPin = (): boolean => isShown() && useSelection.getState().cards.size === 1;
const hasOffer = (): boolean =>
  hasWire() && !currentProject().links.some((link) => linkKey(link) === graphState().wireKey);

/** The card on the presenter's slide, or else the selected ones. */
function cardsInHand(): Requirement[] {
  const project = currentProject();
  const slide = currentItem();
  return (slide ? [slide.id] : selectedCards())
    .flatMap((id) => project.requirements.get(id) ?? [])
    .map((card) => mainCardOf(project, card))
    .filter(isJudged);
}

/** A slide's card is shown in its feature. Selected cards are shown with all that they are linked to. */
function showInGraph(): void {
  const cards = cardsInHand();
  const ids = cards.map(({ id }) => id);
  const [own] = currentItem() ? cards.flatMap(featuresOfCard) : [];
  chooseFeature(own ?? { by: 'cards', ids });
  selectCards(ids);
  showView('graph');
}

function ShowInGraph(): ReactNode {
  const t = useT();
  const isElsewhere = useView(({ view }) => view !== 'graph');
  return (
    isElsewhere && (
      <Button small look="quiet" icon={Workflow} onClick={() => runCommand('graph.follow')}>
        {t('graph.follow')}
      </Button>
    )
  );
}

const playing: Command[] = [
  {
    id: 'graph.play',
    label: 'graph.play.command',
    keys: ['K'],
    when: isShown,
    perform: async () => (await actions()).togglePlay(),
  },
  // A presentation remote sends the page keys.
  {
    id: 'graph.next',
    label: 'graph.next',
    keys: ['PageDown'],
    repeats: true,
    when: isShown,
    perform: async () => (await actions()).step(1),
  },
  {
    id: 'graph.previous',
    label: 'graph.previous',
    keys: ['PageUp'],
    repeats: true,
    when: isShown,
    perform: async () => (await actions()).step(-1),
  },
  { id: 'graph.copy', label: 'graph.copy', when: isShown, perform: async () => (await actions()).copyAsMermaid() },
];

const editing: Command[] = [
  {
    id: 'graph.new-feature',
    label: 'graph.new-feature',
    when: () => isInView('graph'),
    perform: async () => (await import('./new-feature')).newFeature(),
  },
  {
    id: 'graph.add-card',
    label: 'graph.add-card',
    keys: ['N'],
    when: isShown,
    perform: async () => (await search()).searchForCard(),
  },
  {
    id: 'graph.link',
    label: 'links.add',
    keys: ['L'],
    when: hasPin,
    perform: async () => (await search()).searchForCard({ id: selectedCards()[0] ?? '', side: 'source' }),
  },
  {
    id: 'graph.move-card',
    label: 'cards.place-search',
    keys: ['P'],
    when: hasPin,
    perform: async () => (await import('../cards/place-dialog')).placeBySearch(selectedCards()),
  },
  { id: 'graph.inspect', label: 'graph.inspect', when: hasPin, perform: () => setGraphState({ isInspecting: true }) },
  {
    id: 'graph.accept',
    label: 'graph.accept.command',
    keys: ['A'],
    when: hasOffer,
    perform: async () => (await actions()).acceptSelectedOffer(),
  },
  {
    id: 'graph.accept-all',
    label: 'graph.accept-all',
    when: () => isShown() && graphState().showsOffers,
    perform: async () => (await actions()).acceptAllOffers(),
  },
  {
    id: 'graph.remove',
    label: (t) => t(hasOffer() ? 'graph.dismiss' : hasWire() ? 'fix.unlink' : 'graph.untag'),
    keys: ['Delete', 'Backspace'],
    when: () => hasWire() || (hasPin() && isTagged()),
    perform: async () => (await actions()).removeSelected(),
  },
  { id: 'graph.tidy', label: 'graph.tidy', when: isShown, perform: async () => (await actions()).tidyGraph() },
  {
    id: 'graph.select-none',
    label: 'cards.select-none',
    keys: ['Escape'],
    when: () => hasWire() || hasPin() || (isShown() && graphState().isInspecting),
    perform() {
      selectWire(undefined);
      setGraphState({ isInspecting: false });
    },
  },
];

function isTagged(): boolean {
  const { feature } = graphState();
  return feature?.by === 'tag' && cardsInHand().some(({ tags }) => tags?.includes(feature.name));
}

export const feature: Feature = {
  views: [{ id: 'graph', label: 'graph.title', order: 15, shortcut: 'Mod+G', Component: GraphView }],
  cardSections: [{ id: 'show-in-graph', order: 46, Component: ShowInGraph }],
  commands: [
    {
      id: 'graph.follow',
      label: (t) => t(isInView('graph') ? 'graph.follow.here' : 'graph.follow'),
      keys: ['G'],
      menu: ['card', 13],
      when: () => cardsInHand().length > 0,
      perform: showInGraph,
    },
    ...playing,
    ...editing,
  ],
};
