import { dequal } from 'dequal';
import type { Edit } from '../../schemas/edit';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { analyse } from '../analysis/analyse';
import { isSafeIn, suggestionFor } from '../analysis/suggest';
import { groupBy } from '../collections';
import { headingsOf, sharedHeadings, topicHeadingsOf } from '../document/sections';
import { placeOnAnswers, setAside } from '../edits/place';
import { isAi } from '../project/class-facts';
import { classOf, isUnplaced } from '../project/classes';
import { isA } from '../project/hierarchy';
import { isOnMap } from '../project/maps';
import { isPlayerBody, sharedBodyOf } from '../project/player-body';
import { onlyStatesGame } from '../propose/game-statements';
import type { Assessment } from '../rules/finding';
import { fitIn, glossaryOf, subjectOf, termsOfClass } from '../rules/subjects';
import type { Target } from '../rules/suggestion';
import { FACTS, isBody } from '../unreal/facts';

/** Cards that stand together in their document, and are placed in one decision. */
export interface CardSection {
  readonly title: string;
  readonly ids: readonly string[];
}

/** More than fit on a screen are not read before they are placed, and fewer than a handful are not worth a decision. */
const MOST_CARDS = 14;
const MOST_CARDS_TO_JOIN = 8;
/** A hero with its stats and its moves is one decision, and worth some scrolling. */
const MOST_CARDS_OF_A_SUBJECT = 20;

/** Neighbouring cards with the same headings over them. */
interface Run {
  readonly path: readonly string[];
  readonly cards: readonly Requirement[];
}

/**
 * The sections that still have a card to place, in order. A heading comes with its subsections while they are few. A long
 * section comes in parts, and short neighbours under one heading come together. With `among`, only those cards count, and
 * the ones in sections that are all set aside come last.
 */
export function sectionsToPlace(project: Project, among?: ReadonlySet<string>): CardSection[] {
  const cards = [...project.requirements.values()].filter(
    ({ id, partOf }) => partOf === undefined && (among?.has(id) ?? true),
  );
  const pathOf = (card: Requirement | undefined): readonly string[] => (card ? headingsOf(project, card) : []);
  const runs = runsOf(cards, (run, card) => dequal(pathOf(run[0]), pathOf(card))).map(
    (run): Run => ({ path: pathOf(run[0]), cards: run }),
  );
  const open = runs.filter((run) => run.cards.some((card) => isUnplaced(project, card)));
  const isToReview = (run: Run): boolean =>
    run.cards.every(({ skip }) => skip) && !run.cards.every(({ text }) => onlyStatesGame(text, project.name));
  const aside = among ? runs.filter(isToReview) : [];
  return [...groupsUnder(open, 0), ...(aside.length > 0 ? [aside] : [])].map((group) => ({
    title: titleOf(group),
    ids: cardsOf(group).map(({ id }) => id),
  }));
}

const cardsOf = (runs: readonly Run[]): Requirement[] => runs.flatMap(({ cards }) => cards);

/** Groups runs that share their first `depth` headings. */
function groupsUnder(runs: readonly Run[], depth: number): Run[][] {
  const branches = runsOf(runs, ([first], { path }) => first?.path[depth] === path[depth]);
  const hasSubsections = (branch: readonly Run[]): boolean => branch.some(({ path }) => path.length > depth + 1);
  return runsOf(branches, ([first = []], branch) => !hasSubsections(first) && !hasSubsections(branch)).flatMap(
    (neighbours) => {
      const all = neighbours.flat();
      if (hasSubsections(all)) return isOneSubject(all, depth) ? [all] : groupsUnder(all, depth + 1);
      return runsOf(all.flatMap(inParts), (group, part) => cardsOf([...group, part]).length <= MOST_CARDS_TO_JOIN);
    },
  );
}

/** A heading over several things, each with subsections of its own, is a chapter. */
function isOneSubject(runs: readonly Run[], depth: number): boolean {
  const subjects = groupBy(runs, ({ path }) => path[depth + 1]);
  const divided = [...subjects.values()].filter((each) => each.length > 1);
  const size = cardsOf(runs).length;
  return size <= MOST_CARDS_TO_JOIN || (size <= MOST_CARDS_OF_A_SUBJECT && divided.length < 2);
}

/** The heading over a subject with its subsections, or else the names of the sections. */
function titleOf(group: readonly Run[]): string {
  const paths = group.map(({ path }) => path);
  const shared = sharedHeadings(paths);
  const isSubject = paths.some(({ length }) => length > shared.length + 1) || paths[0]?.length === shared.length;
  const names = [...new Set(group.flatMap(({ cards: [first] }) => first?.section ?? []))];
  return (names.length > 1 && isSubject && shared.at(-1)) || names.join(' · ');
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
function inParts({ path, cards }: Run): Run[] {
  const size = cards.length / Math.ceil(cards.length / MOST_CARDS);
  return runsOf(cards, (part, { source }) => {
    const isSameBlock = source !== undefined && source.block === part.at(-1)?.source?.block;
    return part.length < size || (isSameBlock && part.length < MOST_CARDS + 2);
  }).map((part) => ({ path, cards: part }));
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
  const body = sharedBodyOf(project, map);
  const proposals = [...groupBy(cards, ({ requirement }) => requirement.section).values()].flatMap((each) =>
    withSection(
      project,
      each.map((card) => proposeAlone(project, card, map, body)),
    ),
  );
  const proposedHome = commonest(proposals.map(({ to }) => to));
  const { home } = choices;
  const follows = ({ card, to, isFirm, isNamed }: Proposal): boolean => {
    if (typeof home !== 'object') return true;
    const isCarried = to === undefined || to === proposedHome || (to !== 'aside' && !isFirm && !isNamed);
    const fits =
      to !== 'aside' &&
      !subjectOf(project, card, map) &&
      fitIn(project, card, { projectClass: home, where: 'heading' }) >= MIN_FIT_TO_OVERRULE;
    return (isCarried || fits) && isSafeIn(project, card, home);
  };
  const followers = home === undefined ? [] : proposals.filter(follows);
  // A person who names a class that suits no card still means it.
  const moving = new Set(
    home === undefined || followers.length > 0 ? followers : proposals.filter(({ to }) => to === proposedHome),
  );
  const destinations = new Map(
    proposals.map((proposal) => {
      const { id } = proposal.card.requirement;
      return [id, choices.cards?.get(id) ?? (moving.has(proposal) ? home : proposal.to)];
    }),
  );
  return { home: home ?? commonest([...destinations.values()]), destinations };
}

interface Proposal {
  readonly card: Assessment;
  readonly to: Destination | undefined;
  /** The card is there already, or its class is beyond doubt. */
  readonly isFirm: boolean;
  /** Its words or its headings name the class. */
  readonly isNamed: boolean;
}

/** Where a card is, or would go whatever its neighbours do. */
function proposeAlone(
  project: Project,
  card: Assessment,
  map: GameMap | undefined,
  body: ProjectClass | undefined,
): Proposal {
  const { requirement, guess, convention } = card;
  const settled = requirement.skip ? 'aside' : classOf(project, requirement);
  if (settled) return { card, to: settled, isFirm: true, isNamed: false };
  const { target, sure = false, reason } = suggestionFor(project, card, map) ?? {};
  if (!target && (guess.chanceOfRequirement ?? 1) <= MAX_CHANCE_TO_PROPOSE_ASIDE)
    return { card, to: 'aside', isFirm: false, isNamed: false };
  const titled = convention ? undefined : titledClassOf(project, card, map);
  const isNarrower = titled && typeof target === 'object' && reason && isA(project, target, titled.id);
  const isElsewhere = sure && (!reason || subjectOf(project, card, map)?.where === 'label');
  const isForBody = typeof target === 'object' && !reason && isPlayerBody(project, target);
  if (titled && !isNarrower && (!isElsewhere || isForBody)) return { card, to: titled, isFirm: sure, isNamed: true };
  const to = isForBody && body && isSafeIn(project, card, body) ? body : target;
  return { card, to, isFirm: sure, isNamed: !!reason };
}

const LABELLED_FIGURE = /[:：]\s*[-+]?\d/;

/**
 * The class whose own passage a card stands in, if the card would not break there. "Enemies drop ammo" under the heading
 * "Gunner" is the gunner's. A heading counts only for a body, since a system's chapter covers its screens and rules too.
 */
function titledClassOf(project: Project, card: Assessment, map: GameMap | undefined): ProjectClass | undefined {
  const glossary = glossaryOf(project.classes, project.name);
  const labels = glossary.inText(card.requirement.text).filter(({ where }) => where === 'label');
  const [nearest = [], ...outer] = topicHeadingsOf(project, card.requirement)
    .map((heading) => glossary.inHeading(heading))
    .reverse();
  const isCharacter = ({ base }: ProjectClass): boolean => isBody(FACTS[base]);
  const [labelled = [], near = [], far = []] = [labels, nearest, outer.flat()].map((namings) =>
    namings.map(({ projectClass }) => projectClass),
  );
  // "Dash: …" under a hero is that ability's. But "Health: 100" is the hero's own value, and an enemy has no player's parts.
  const isOfHeading =
    LABELLED_FIGURE.test(card.requirement.text) || [...near, ...far].some((each) => isAi(project, each));
  const own = labelled.filter(({ base }) => base !== 'ActorComponent' || !isOfHeading);
  const characters = (near.length > 0 ? near : far).filter(isCharacter);
  const candidates = near.length > characters.length ? characters : [...own, ...characters];
  return candidates.find(
    (each) => each.base !== 'DataTable' && (!map || isOnMap(project, each, map)) && isSafeIn(project, card, each),
  );
}

/** The unsure cards of a section go with the rest if they can. */
function withSection(project: Project, proposals: readonly Proposal[]): Proposal[] {
  const home = commonest(proposals.flatMap(({ to, isFirm }) => (isFirm ? [to, to] : [to])));
  // One line about the generator does not make the other lines of its list the generator's.
  const isOfFew =
    typeof home === 'object' &&
    termsOfClass(project.name, home).length > 0 &&
    proposals.filter(({ to }) => to === home).length * 2 <= proposals.length;
  const joins = ({ card, to, isFirm, isNamed }: Proposal): boolean => {
    if (isFirm || isOfFew) return false;
    if (home === 'aside') return !to || (card.guess.chanceOfRequirement ?? 0) < MIN_CHANCE_TO_STAND_OUT;
    if (typeof home !== 'object' || to === 'aside' || isNamed) return false;
    const fit = fitIn(project, card, { projectClass: home, where: 'heading' });
    return (!to || fit >= MIN_FIT_TO_JOIN) && isSafeIn(project, card, home);
  };
  return proposals.map((proposal) => (joins(proposal) ? { ...proposal, to: home } : proposal));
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
