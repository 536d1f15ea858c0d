import { dequal } from 'dequal';
import type { Edit } from '../../schemas/edit';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { analyse } from '../analysis/analyse';
import { isSafeIn, suggestionFor } from '../analysis/suggest';
import { groupBy } from '../collections';
import { headingsOf } from '../document/sections';
import { placeOnAnswers, setAside } from '../edits/place';
import { classOf, isUnplaced } from '../project/classes';
import type { Assessment } from '../rules/finding';
import { fitIn, subjectOf } from '../rules/subjects';
import type { Target } from '../rules/suggestion';

/** Cards that stand together in their document, and are placed in one decision. */
export interface CardSection {
  readonly title: string;
  readonly ids: readonly string[];
}

/** More than fit on a screen are not read before they are placed, and fewer than a handful are not worth a decision. */
const MOST_CARDS = 14;
const MOST_CARDS_TO_JOIN = 8;

/**
 * The sections that still have a card to place, in order. A long one comes in parts, and short neighbours under one
 * heading come together. With `among`, only those cards count, and the ones in sections that are all set aside come last.
 */
export function sectionsToPlace(project: Project, among?: ReadonlySet<string>): CardSection[] {
  const cards = [...project.requirements.values()].filter(
    ({ id, partOf }) => partOf === undefined && (among?.has(id) ?? true),
  );
  const pathOf = (card: Requirement | undefined): readonly string[] => (card ? headingsOf(project, card) : []);
  const runs = runsOf(cards, (run, card) => dequal(pathOf(run[0]), pathOf(card)));
  const isOpen = (run: readonly Requirement[]): boolean => run.some((card) => isUnplaced(project, card));
  const parentOf = (run: readonly Requirement[] | undefined): readonly string[] => pathOf(run?.[0]).slice(0, -1);
  const isNear = (first: readonly Requirement[] | undefined, run: readonly Requirement[]): boolean =>
    dequal(parentOf(first), parentOf(run)) || dequal(pathOf(first?.[0]), parentOf(run));
  const joined = runsOf(
    runs.filter(isOpen).flatMap(inParts),
    (group, run) => isNear(group[0], run) && group.flat().length + run.length <= MOST_CARDS_TO_JOIN,
  );
  const aside = among ? runs.filter((run) => run.every(({ skip }) => skip)) : [];
  return [...joined, ...(aside.length > 0 ? [aside] : [])].map((group) => ({
    title: [...new Set(group.flatMap(([first]) => first?.section ?? []))].join(' · '),
    ids: group.flat().map(({ id }) => id),
  }));
}

function runsOf<Item>(items: readonly Item[], continues: (run: readonly Item[], item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && continues(run, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Parts of about the same size, which end with a paragraph where they can. */
function inParts(run: readonly Requirement[]): Requirement[][] {
  const size = run.length / Math.ceil(run.length / MOST_CARDS);
  return runsOf(run, (part, { source }) => {
    const isSameBlock = source !== undefined && source.block === part.at(-1)?.source?.block;
    return part.length < size || (isSameBlock && part.length < MOST_CARDS + 2);
  });
}

export type Destination = Target | 'aside';

export interface SectionPlan {
  /** Where most of the section goes. The cards that go elsewhere are its exceptions. */
  readonly home: Destination | undefined;
  /** By card id. A card that has none stays on the list. */
  readonly destinations: ReadonlyMap<string, Destination | undefined>;
}

/** What a person has chosen so far, for the whole section and for single cards. */
export interface SectionChoices {
  readonly home?: Destination;
  readonly cards?: ReadonlyMap<string, Destination>;
}

/** An unsure card joins its section from this chance of fitting there. A sure one needs a person's choice, and more. */
const MIN_FIT_TO_JOIN = 0.2;
const MIN_FIT_TO_OVERRULE = 0.5;
/** In a section of story or pitch, a card must be likelier than this to be a requirement, or it is set aside too. */
const MIN_CHANCE_TO_STAND_OUT = 0.75;
/** A person reads the proposal, so it may set aside a card that the import dared not. */
const MAX_CHANCE_TO_PROPOSE_ASIDE = 0.4;

export function planSection(
  project: Project,
  ids: readonly string[],
  map: GameMap | undefined,
  choices: SectionChoices = {},
): SectionPlan {
  const cards = ids.flatMap((id) => analyse(project).cards.get(id) ?? []);
  const proposed = new Map(
    [...groupBy(cards, ({ requirement }) => requirement.section).values()].flatMap((each) =>
      propose(project, each, map),
    ),
  );
  const proposedHome = commonest([...proposed.values()]);
  const { home } = choices;
  const follows = (card: Assessment): boolean => {
    if (typeof home !== 'object') return true;
    const own = proposed.get(card);
    const isCarried = own === undefined || own === proposedHome;
    const fits =
      own !== 'aside' &&
      !subjectOf(project, card, map) &&
      fitIn(project, card, { projectClass: home, where: 'heading' }) >= MIN_FIT_TO_OVERRULE;
    return (isCarried || fits) && isSafeIn(project, card, home);
  };
  const followers = home === undefined ? [] : cards.filter(follows);
  // A person who names a class that suits no card still means it.
  const moving = new Set(
    home === undefined || followers.length > 0
      ? followers
      : cards.filter((card) => proposed.get(card) === proposedHome),
  );
  const destinations = new Map(
    cards.map((card) => {
      const { id } = card.requirement;
      return [id, choices.cards?.get(id) ?? (moving.has(card) ? home : proposed.get(card))];
    }),
  );
  return { home: home ?? commonest([...destinations.values()]), destinations };
}

/** Each card goes where it is or would go by itself, except that the unsure ones go with the rest if they can. */
function propose(
  project: Project,
  cards: readonly Assessment[],
  map: GameMap | undefined,
): [Assessment, Destination | undefined][] {
  const own = cards.map((card) => {
    const settled: Destination | undefined = card.requirement.skip ? 'aside' : classOf(project, card.requirement);
    const { target, sure = false, reason } = settled ? {} : (suggestionFor(project, card, map) ?? {});
    const isOther = (card.guess.chanceOfRequirement ?? 1) <= MAX_CHANCE_TO_PROPOSE_ASIDE;
    return {
      card,
      to: settled ?? target ?? (isOther ? 'aside' : undefined),
      isFirm: !!settled || sure,
      isNamed: !!reason,
    };
  });
  const home = commonest(own.flatMap(({ to, isFirm }) => (isFirm ? [to, to] : [to])));
  const joins = (card: Assessment, to: Destination | undefined): boolean => {
    if (home === 'aside') return !to || (card.guess.chanceOfRequirement ?? 0) < MIN_CHANCE_TO_STAND_OUT;
    if (typeof home !== 'object' || to === 'aside') return false;
    const fit = fitIn(project, card, { projectClass: home, where: 'heading' });
    return (!to || fit >= MIN_FIT_TO_JOIN) && isSafeIn(project, card, home);
  };
  return own.map(({ card, to, isFirm, isNamed }) => [
    card,
    !isFirm && (!isNamed || home === 'aside') && joins(card, to) ? home : to,
  ]);
}

function commonest(destinations: readonly (Destination | undefined)[]): Destination | undefined {
  const groups = groupBy(destinations.filter(Boolean), (each) => each);
  return [...groups.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

export function sectionEdits(project: Project, { destinations }: SectionPlan): Edit[] {
  const aside = [...destinations.keys()].filter((id) => destinations.get(id) === 'aside');
  const placed = [...destinations].flatMap(([id, to]) => (to && to !== 'aside' ? [[id, to] as const] : []));
  return [setAside(aside), ...placeOnAnswers(project, placed)];
}
