import { useMemo } from 'react';
import { cardsOfFeature, featureKey, type GameFeature } from '../../core/flow/features';
import { type Flow, flowOf, type Pin, type Wire } from '../../core/flow/flow';
import { type Offer, offersFor } from '../../core/flow/offers';
import { lru } from '../../core/memoize';
import { openProblems } from '../../core/rules/finding';
import type { Project } from '../../schemas/project';
import { currentProject, useProject, useProjectStore } from '../store/project';
import { useSelection } from '../store/selection';
import { type GraphState, graphState, useGraphStore } from './graph-store';

/** With more pins than this, the cards without a wire would make the rest too small to read. */
const MAX_PINS_TO_SHOW_ALL = 16;
const FEW_UNLINKED = 4;
/** The most wires, offers or unlinked cards that are drawn. The toolbar says when there are more. */
export const MAX_DRAWN = 200;

/** A feature's flow as the view shows it. */
export interface ShownGraph extends Flow {
  readonly feature: GameFeature;
  /** It changes when another feature or project is shown, and not with an edit. */
  readonly key: string;
  /** The feature's own cards. The other pins are cards that they are linked to. */
  readonly own: ReadonlySet<string>;
  readonly offers: readonly Offer[];
  readonly showsUnlinked: boolean;
  readonly counts: { readonly wires: number; readonly offers: number; readonly unlinked: number };
}

/** An offer stays dismissed whatever its kind. */
export const pairOf = ({ link }: Wire): string => JSON.stringify([link.from, link.to].sort());

const cacheOf = lru((_project: Project) => new Map<string, { flow: Flow; offers: Offer[] }>());

/** The pins that were drawn last. A card does not vanish with its last wire. */
let last: { key: string; ids: ReadonlySet<string>; showedAll: boolean; choice?: boolean } | undefined;

type Choices = Pick<GraphState, 'showsOffers' | 'showsUnlinked' | 'dismissed'>;

function graphOf(project: Project, feature: GameFeature, choices: Choices, selected?: string): ShownGraph {
  const key = `${useProjectStore.getState().opening} ${featureKey(feature)}`;
  const known = cacheOf(project).get(key) ?? { flow: flowOf(project, feature), offers: offersFor(project, feature) };
  cacheOf(project).set(key, known);
  const { flow } = known;
  const before = last?.key === key && last.choice === choices.showsUnlinked ? last : undefined;

  const open = known.offers.filter((offer) => !choices.dismissed.has(pairOf(offer)));
  const offers = choices.showsOffers ? open.slice(0, MAX_DRAWN) : [];
  const wires = flow.wires.slice(0, MAX_DRAWN);
  const ends = [...wires, ...offers].flatMap(({ source, target }) => [source, target]);
  const wired = new Set(ends.map(({ id }) => id));
  const own = new Set(cardsOfFeature(project, feature).map(({ id }) => id));
  const unlinked = flow.pins.filter(({ id }) => own.has(id) && !wired.has(id));
  const isSmall =
    wired.size === 0 || unlinked.length <= FEW_UNLINKED || wired.size + unlinked.length <= MAX_PINS_TO_SHOW_ALL;
  const showsUnlinked = choices.showsUnlinked ?? before?.showedAll ?? isSmall;
  const isWanted = ({ id, card }: Pin): boolean =>
    showsUnlinked || id === selected || !!before?.ids.has(id) || openProblems(card).length > 0;
  const loose = unlinked.filter(isWanted).slice(0, MAX_DRAWN);
  const pins = [...new Map([...ends, ...loose].map((pin) => [pin.id, pin])).values()];
  last = { key, ids: new Set(pins.map(({ id }) => id)), showedAll: showsUnlinked, choice: choices.showsUnlinked };

  const counts = { wires: flow.wires.length, offers: open.length, unlinked: unlinked.length };
  return { feature, key, own, pins, wires, offers, isOnline: flow.isOnline, showsUnlinked, counts };
}

export function currentGraph(): ShownGraph | undefined {
  const { feature, ...choices } = graphState();
  return feature && graphOf(currentProject(), feature, choices, useSelection.getState().current);
}

export function useShownGraph(feature: GameFeature): ShownGraph {
  const project = useProject();
  const { showsOffers, showsUnlinked, dismissed } = useGraphStore();
  const selected = useSelection(({ current }) => current);
  return useMemo(
    () => graphOf(project, feature, { showsOffers, showsUnlinked, dismissed }, selected),
    [project, feature, showsOffers, showsUnlinked, dismissed, selected],
  );
}

export function wireIn({ wires, offers }: ShownGraph, key: string | undefined): Wire | undefined {
  return wires.find((each) => each.key === key) ?? offers.find((each) => each.key === key);
}
