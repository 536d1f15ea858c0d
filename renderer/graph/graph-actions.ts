import { setTag } from '../../core/flow/features';
import type { Wire } from '../../core/flow/flow';
import { acceptOffers, type Offer } from '../../core/flow/offers';
import { diagramOf } from '../../formats/write/diagrams/diagram-of';
import { message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import { type Link, linkKey } from '../../schemas/link';
import { currentT } from '../store/preferences';
import { currentProject, edit, notifyOfStep } from '../store/project';
import { selectedCards } from '../store/selection';
import { copyText } from '../ui/copy-text';
import { focusPin } from './graph-keys';
import { chooseFeature, graphState, selectPin, selectWire, setGraphState } from './graph-store';
import { currentGraph, pairOf, wireIn } from './shown-graph';
import { tidy } from './use-layout';

/** The edits that put an existing card in the shown feature. Only a tag can be given without taking something away. */
function joining(id: string): Edit[] {
  const { feature } = graphState();
  const card = currentProject().requirements.get(id);
  return card && feature?.by === 'tag' ? [setTag([card], feature.name, true)] : [];
}

/** Brings a card into the graph and selects it. Edits with the same `gesture` are one undo step. */
export function addToGraph(id: string, gesture?: object): void {
  const { feature } = graphState();
  if (feature?.by === 'cards') chooseFeature({ by: 'cards', ids: [...new Set([...feature.ids, id])] });
  if (edit(joining(id), gesture)) selectPin(id);
}

/** Draws a link and selects its wire. The graph follows a wire that would be outside it. */
export function addWire(link: Link, gesture: object = {}): void {
  if (!edit({ type: 'add-links', links: [link] }, gesture)) return;
  const isShown = (): boolean => !!currentGraph()?.wires.some(({ key }) => key === linkKey(link));
  if (!isShown()) addToGraph(link.from, gesture);
  if (!isShown()) chooseFeature({ by: 'cards', ids: [link.from] });
  selectWire(link);
}

export function changeWire({ link }: Wire, changed: Link): void {
  const edits: Edit[] = [
    { type: 'remove-links', links: [link] },
    { type: 'add-links', links: [changed] },
  ];
  if (edit(edits)) selectWire(changed);
}

/** Applies edits, and then selects the wire that took this one's place, so that the change is seen. */
function replaceWire(wire: Wire, edits: readonly Edit[]): void {
  const before = new Set(currentGraph()?.wires.map(({ key }) => key));
  if (!edit(edits)) return;
  const wires = currentGraph()?.wires ?? [];
  const added = wires.filter(({ key }) => !before.has(key));
  const next = wires.find(({ key }) => key === wire.key) ?? added.find(({ hop }) => hop !== 'local') ?? added[0];
  if (!next) dismiss(wire);
  selectWire(next?.link);
}

export function applyFix(edits: readonly Edit[], wire: Wire | undefined): void {
  if (wire) replaceWire(wire, edits);
  else edit(edits);
}

const acceptOffer = (offer: Offer): void => replaceWire(offer, acceptOffers(currentProject(), [offer]));

export function acceptSelectedOffer(): void {
  const offer = currentGraph()?.offers.find(({ key }) => key === graphState().wireKey);
  if (offer) acceptOffer(offer);
}

export function acceptAllOffers(): void {
  const offers = currentGraph()?.offers ?? [];
  if (offers.length > 0 && edit(acceptOffers(currentProject(), offers)))
    notifyOfStep(message('graph.accepted', { count: offers.length }));
}

function dismiss(wire: Wire): void {
  setGraphState(({ dismissed }) => ({ dismissed: new Set(dismissed).add(pairOf(wire)) }));
}

/** Removes the selected wire, dismisses the selected offer, or takes the feature's tag from the selected cards. */
export function removeSelected(): void {
  const graph = currentGraph();
  const wire = graph && wireIn(graph, graphState().wireKey);
  if (wire) {
    dismiss(wire);
    if (graph.wires.includes(wire)) edit({ type: 'remove-links', links: [wire.link] });
    selectWire(undefined);
    focusPin(wire.source.id);
  } else if (graph?.feature.by === 'tag') {
    const { name } = graph.feature;
    const cards = selectedCards().flatMap((id) => (graph.own.has(id) && currentProject().requirements.get(id)) || []);
    if (cards.length > 0 && edit(setTag(cards, name, false)))
      notifyOfStep(message('graph.untagged', { count: cards.length, name }));
  }
}

/** Goes to the next or the previous step. Returns false at the end. */
export function step(by: 1 | -1, isPlaying = false): boolean {
  const wires = currentGraph()?.wires ?? [];
  const at = wires.findIndex(({ key }) => key === graphState().wireKey);
  const next = at < 0 ? wires[0] : wires[at + by];
  if (next) selectWire(next.link);
  setGraphState({ isPlaying: isPlaying && next !== undefined });
  return next !== undefined;
}

/** Plays on from the selected wire, or from the start. */
export function togglePlay(): void {
  if (graphState().isPlaying) setGraphState({ isPlaying: false });
  else if (!step(1, true)) {
    selectWire(undefined);
    step(1, true);
  }
}

export function tidyGraph(): void {
  const { feature } = graphState();
  if (feature) tidy(feature);
}

export async function copyAsMermaid(): Promise<void> {
  await copyText(diagramOf(currentProject(), 'flow', currentT(), { feature: graphState().feature }));
}
