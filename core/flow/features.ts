import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { groupByEach, unlessEmpty } from '../collections';
import { lru } from '../memoize';
import { isJudged } from '../project/classes';
import { requirementsInOrder } from '../project/requirements';
import { foldCase } from '../text';

/** The cards that share a tag, or that stand under one heading. */
export interface NamedFeature {
  readonly by: 'tag' | 'section';
  readonly name: string;
}

/** One part of the game. A feature `by` cards is those cards, what leads to them and what follows from them. */
export type GameFeature = NamedFeature | { readonly by: 'cards'; readonly ids: readonly string[] };

export const featureKey = (feature: GameFeature): string =>
  `${feature.by}:${feature.by === 'cards' ? feature.ids.join() : feature.name}`;

/** A card's tags, and then its section. */
export function featuresOfCard({ tags = [], section }: Requirement): NamedFeature[] {
  return [
    ...[...new Set(tags)].map((name): NamedFeature => ({ by: 'tag', name })),
    { by: 'section', name: section ?? '' } as const,
  ].filter(({ name }) => name !== '');
}

const indexOf = lru((requirements: Project['requirements']) => {
  const cards = requirementsInOrder(requirements).filter(isJudged);
  const features = [...new Map(cards.flatMap(featuresOfCard).map((each) => [featureKey(each), each])).values()];
  return {
    features: [...features.filter(({ by }) => by === 'tag'), ...features.filter(({ by }) => by === 'section')],
    cards: groupByEach(cards, (card) => featuresOfCard(card).map(featureKey)),
  };
});

/** The tags and then the sections that have cards, each in the order in which they first appear. */
export const featuresOf = (project: Project): readonly NamedFeature[] => indexOf(project.requirements).features;

/**
 * The cards that set linked cards off and are in no feature, such as the events of a game that was scanned. Each is
 * where a flow starts that no tag or section leads to.
 */
export function looseStartsOf({ requirements, links }: Project): Requirement[] {
  const reached = new Set(links.map(({ to }) => to));
  const starts = new Set(links.flatMap(({ from }) => (reached.has(from) ? [] : from)));
  return [...starts]
    .flatMap((id) => requirements.get(id) ?? [])
    .filter((card) => isJudged(card) && featuresOfCard(card).length === 0);
}

/** The feature with this name. A tag comes before a section, and the exact spelling before one in another case. */
export function featureNamed(project: Project, word: string): NamedFeature | undefined {
  const all = featuresOf(project);
  return all.find(({ name }) => name === word) ?? all.find(({ name }) => foldCase(name) === foldCase(word));
}

/** A feature's own cards, without those that they are linked to. */
export function cardsOfFeature({ requirements }: Project, feature: GameFeature): readonly Requirement[] {
  if (feature.by === 'cards') return feature.ids.flatMap((id) => requirements.get(id) ?? []).filter(isJudged);
  return indexOf(requirements).cards.get(featureKey(feature)) ?? [];
}

/** What a new card needs in order to be in a feature. */
export function labelsFor(feature: GameFeature): Pick<Requirement, 'tags' | 'section'> {
  if (feature.by === 'cards') return {};
  return feature.by === 'tag' ? { tags: [feature.name] } : { section: feature.name };
}

export function setTag(cards: readonly Requirement[], tag: string, isOn: boolean): Edit {
  const changes = cards
    .filter(({ tags = [] }) => tags.includes(tag) !== isOn)
    .map(({ id, tags = [] }) => ({
      id,
      tags: unlessEmpty(isOn ? [...tags, tag] : tags.filter((each) => each !== tag)) ?? null,
    }));
  return { type: 'change-requirements', changes };
}
