import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { groupBy, groupByEach, sortedBy } from '../collections';
import { classById, classOf } from '../project/classes';
import { attachmentsOf } from '../project/hierarchy';
import type { Assessment } from '../rules/finding';
import type { Contract } from './contract';
import { ownerOf } from './owners';

/** One piece of work: a class, or a feature with its cards in any classes. */
export interface Ticket {
  /** A class's id or a feature's name. */
  readonly key: string;
  readonly holder?: ProjectClass;
  readonly cards: readonly Assessment[];
  readonly assignee: string;
  /** The keys of what must be built first. They never form a circle. One that is outside a part has no ticket. */
  readonly after: readonly string[];
  /** The keys of what it needs that also needs it, so that neither can wait for the other. */
  readonly alongside: readonly string[];
}

type Need = readonly [key: string, needed: string];

interface PlacedCard {
  readonly card: Requirement;
  readonly holder: ProjectClass;
}

/**
 * A card needs those that it reads, writes or calls. A part's tickets also go by all of the project's links, or else
 * two assignees whose work forms a circle would each be told to wait for the other.
 */
function placedLinks(project: Project): (readonly [user: PlacedCard, used: PlacedCard])[] {
  const placed = (id: string): PlacedCard | undefined => {
    const card = project.requirements.get(id);
    const holder = card && classOf(project, card);
    return card && holder && { card, holder };
  };
  return project.links.flatMap(({ from, to }) => {
    const [user, used] = [placed(from), placed(to)];
    return user && used ? [[user, used] as const] : [];
  });
}

/** A ticket for each class. It waits for its parent, its components, its default classes and what its cards use. */
export function classTickets({ project, groups }: Contract): Ticket[] {
  const parents = project.classes.flatMap(({ id, parent }): Need[] =>
    classById(project, parent) && parent ? [[id, parent]] : [],
  );
  const parts = project.classes.flatMap((part) => attachmentsOf(project, part).map(({ id }): Need => [id, part.id]));
  const used = placedLinks(project).map(([user, { holder }]): Need => [user.holder.id, holder.id]);
  const defaults = project.classes.flatMap(({ id, roster }) =>
    ROSTER_SLOTS.flatMap((slot) => classById(project, roster?.[slot]) ?? []).map((named): Need => [id, named.id]),
  );
  const work = groups.map(({ holder, cards }) => ({ key: holder.id, holder, cards, assignee: holder.owner ?? '' }));
  return inBuildOrder(work, [...parents, ...used, ...defaults, ...parts]);
}

/** A card is in each feature that it is tagged with, or else in its section. With neither, its feature has no name. */
const featureNamesOf = ({ tags, section = '' }: Requirement): string[] =>
  tags?.length ? [...new Set(tags)] : [section];

/** A ticket for each feature that has placed cards, for the assignee who has most of them. */
export function featureTickets({ project, part, groups }: Contract): Ticket[] {
  const placed = groups.flatMap(({ cards }) => cards);
  const features = groupByEach(placed, ({ requirement }) =>
    part?.by === 'feature' ? [part.key] : featureNamesOf(requirement),
  );
  const work = [...features].map(([key, cards]) => {
    const shares = [...groupBy(cards, ({ requirement }) => ownerOf(project, requirement))].filter(([name]) => name);
    return { key, cards, assignee: shares.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? '' };
  });
  const needs = placedLinks(project).flatMap(([user, used]) => {
    const itsFeatures = featureNamesOf(used.card);
    return featureNamesOf(user.card)
      .filter((key) => !itsFeatures.includes(key))
      .map((key): Need => [key, itsFeatures[0] ?? '']);
  });
  return inBuildOrder(work, needs);
}

/** Puts each piece of work after what it needs. Where needs would form a circle, the one that is listed first holds. */
function inBuildOrder(work: readonly Omit<Ticket, 'after' | 'alongside'>[], needs: readonly Need[]): Ticket[] {
  const after = new Map<string, Set<string>>();
  const alongside = new Map<string, Set<string>>();
  const withAllNeeded = (key: string): Set<string> => {
    const reached = new Set([key]);
    for (const each of reached) for (const needed of after.get(each) ?? []) reached.add(needed);
    return reached;
  };
  for (const [key, needed] of needs) {
    if (key === needed || after.get(key)?.has(needed) || alongside.get(key)?.has(needed)) continue;
    const list = withAllNeeded(needed).has(key) ? alongside : after;
    list.set(key, (list.get(key) ?? new Set<string>()).add(needed));
  }
  // Whatever a ticket waits for needs less than the ticket does.
  const ranked = work.map((each) => ({
    ...each,
    after: [...(after.get(each.key) ?? [])],
    alongside: [...(alongside.get(each.key) ?? [])],
  }));
  return sortedBy(ranked, ({ key }) => withAllNeeded(key).size);
}
