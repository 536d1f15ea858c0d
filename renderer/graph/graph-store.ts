import { create } from 'zustand';
import type { GameFeature } from '../../core/flow/features';
import { type Link, linkKey } from '../../schemas/link';
import { onOpening } from '../store/project';
import { selectCards } from '../store/selection';

export interface GraphState {
  /** A new feature is a tag that no card has yet. */
  readonly feature?: GameFeature;
  /** The key of the selected wire or offer, which is also the step that Play has reached. */
  readonly wireKey?: string;
  readonly isPlaying: boolean;
  readonly showsOffers: boolean;
  /** Until someone chooses, cards without a wire are shown only in a small feature. */
  readonly showsUnlinked?: boolean;
  readonly isInspecting: boolean;
  /** The pairs of cards that are not to be offered again while this project is open. */
  readonly dismissed: ReadonlySet<string>;
}

const START: GraphState = { isPlaying: false, showsOffers: true, isInspecting: false, dismissed: new Set() };

export const useGraphStore = create<GraphState>(() => START);
export const { getState: graphState, setState: setGraphState } = useGraphStore;

onOpening(() => setGraphState(START, true));

export function chooseFeature(feature: GameFeature): void {
  setGraphState({ feature, wireKey: undefined, isPlaying: false, showsUnlinked: undefined });
}

/** The link's own card is selected with it, so that the inspector shows the link. */
export function selectWire(link: Link | undefined): void {
  selectCards(link ? [link.from] : []);
  setGraphState({ wireKey: link && linkKey(link), isPlaying: false });
}

export function selectPin(id: string): void {
  setGraphState({ wireKey: undefined, isPlaying: false });
  selectCards([id]);
}
