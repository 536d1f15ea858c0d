import { dequal } from 'dequal';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { changedItems } from '../collections';
import { lru, mapIncrementally } from '../memoize';
import { linksOf, requirementsInOrder } from '../project/requirements';
import { PROJECT_RULES } from '../rules/all-rules';
import { claimsOf } from '../rules/claims';
import { conventionFor, conventionsOf, type NamedConvention } from '../rules/conventions';
import type { Assessment, Finding } from '../rules/finding';
import { type Card, type Holder, holdersOf, type LinkedCards, readCard } from '../rules/read-card';
import { contextIn, type RuleContext, ruleContextOf } from '../rules/rule';
import { cardsToGuessAgain, type Guesser, guesserFor } from '../suggest/learning/guesser';
import { assess } from './assess';
import { CardList } from './card-list';
import { ClaimIndex } from './claim-index';
import { FindingList } from './finding-list';
import { makeFinding } from './make-finding';

/** The parts of a project that are compared with the next one. */
interface ProjectSnapshot {
  readonly requirements: readonly Requirement[];
  readonly links: readonly Link[];
  readonly holders: ReadonlyMap<string, Holder>;
  readonly context: RuleContext;
  readonly conventions: readonly NamedConvention[];
  readonly guesser: Guesser;
}

/** Analyses one project after another, and judges only the cards that differ from the project before. */
export class Analyser {
  #last?: ProjectSnapshot;
  #cards = CardList.EMPTY;
  readonly #claims = new ClaimIndex();
  readonly #findings = new FindingList();

  analyse(project: Project, guesser: Guesser): Analysis {
    const snapshot = snapshotOf(project, guesser);
    const { cards, changed, shifted } = this.#read(snapshot);

    const touched = new Set(changed);
    for (const id of changed) for (const { from, to } of linksOf(project, id)) touched.add(from).add(to);
    for (const { from, to } of changedItems(this.#last?.links ?? project.links, project.links))
      touched.add(from).add(to);

    const linksAt = ({ requirement }: Card): LinkedCards[] =>
      linksOf(project, requirement.id)
        .map((link) => ({ link, from: cards.get(link.from), to: cards.get(link.to) }))
        .filter((linked): linked is LinkedCards & { from: Assessment; to: Assessment } => !!linked.from && !!linked.to);
    const linksFrom = (card: Card): LinkedCards[] => linksAt(card).filter(({ from }) => from === card);
    for (const id of shifted) if (!cards.has(id)) this.#claims.set(id, []);
    for (const card of cards.among(touched)) this.#claims.set(card.requirement.id, claimsOf(card, linksFrom(card)));
    for (const id of this.#claims.settle(shifted, (each) => cards.positionOf(each))) touched.add(id);

    const judge = (card: Card): Assessment => {
      const claims = this.#claims.of(card.requirement.id);
      const { firsts } = this.#claims;
      return assess(card, linksAt(card), { claims, firsts, ...contextIn(card.holder, snapshot.context) });
    };
    const judged = cards.with(cards.among(touched).map(judge));
    const senders = judged.among(this.#claims.making('sends'));
    const own = PROJECT_RULES.flatMap((rule) =>
      rule.find(project, senders).flatMap((violation) => makeFinding(rule, snapshot.context, violation)),
    );
    this.#findings.replace(new Set([...touched, ...shifted]), this.#cards, judged);
    this.#last = snapshot;
    this.#cards = judged;
    return { cards: judged, ...this.#findings.listedWith(own) };
  }

  /** Keeps the assessment of each card whose text, guess and class are unchanged. The others get no findings yet. */
  #read(now: ProjectSnapshot): { cards: CardList; changed: string[]; shifted: string[] } {
    const last = this.#last && isSameContext(this.#last.context, now.context) ? this.#last : undefined;
    const inDoubt = last && cardsToGuessAgain(last.guesser, now.guesser);
    const changed: string[] = [];

    const read = (requirement: Requirement): Assessment => {
      const { id, placedIn, skip } = requirement;
      const holder = skip || placedIn === undefined ? undefined : now.holders.get(placedIn);
      const known = last && this.#cards.get(id);
      const kept = known?.requirement === requirement ? known : undefined;
      const guess = kept && inDoubt && !inDoubt.has(id) ? kept.guess : now.guesser(requirement);
      const conventionOf = ({ needs }: Card) => conventionFor(now.conventions, requirement, needs);
      const isSame = kept?.guess === guess && dequal(kept.holder, holder);
      if (isSame && dequal(kept.convention, conventionOf(kept))) return kept;
      changed.push(id);
      const card = readCard(requirement, guess, holder, now.context.game);
      return Object.assign(card, { convention: conventionOf(card), unchecked: undefined, findings: [] });
    };

    const steady =
      inDoubt && dequal([last.holders, last.conventions], [now.holders, now.conventions]) ? last.requirements : [];
    const assessments = mapIncrementally({ items: steady, results: this.#cards.inOrder }, now.requirements, read);
    const { cards, shifted } = this.#cards.followedBy(assessments);
    const askedAgain = cards.among(inDoubt ?? []).map(({ requirement }) => read(requirement));
    return { cards: cards.with(askedAgain), changed, shifted };
  }
}

function snapshotOf(project: Project, guesser: Guesser): ProjectSnapshot {
  return {
    requirements: requirementsInOrder(project.requirements),
    links: project.links,
    holders: holdersOf(project),
    context: ruleContextOf(project),
    conventions: conventionsOf(project),
    guesser,
  };
}

function isSameContext(a: RuleContext, b: RuleContext): boolean {
  const isSameGame = a.game.net === b.game.net && a.game.travel === b.game.travel;
  return isSameGame && dequal(a.severities, b.severities);
}

const analyser = new Analyser();

/** Runs every rule on a project. After an edit or an undo, only the cards that it touched are judged again. */
export const analyse = lru((project: Project): Analysis => analyser.analyse(project, guesserFor(project)));

export interface Analysis {
  /** The cards by id, in the project's order. A card that an edit does not affect keeps its assessment object. */
  readonly cards: ReadonlyMap<string, Assessment> & Pick<CardList, 'inOrder' | 'positionOf'>;
  /** Every finding that is not waived, the worst first. */
  readonly findings: readonly Finding[];
  readonly waived: readonly Finding[];
}
