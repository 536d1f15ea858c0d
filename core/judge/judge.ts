import { dequal } from 'dequal';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { eitherDiffering } from '../differing';
import { mapAgain } from '../map-again';
import { linksOf } from '../project/links';
import { requirementsInOrder } from '../project/requirements-in-order';
import { PROJECT_RULES } from '../rules/project-rules';
import type { LinkedCards } from '../rules/rule';
import { type Guesser, inDoubtBetween } from '../suggest/learning/guesser';
import type { Analysis, Assessment, Card, Holder } from './analysis';
import { assess } from './assess';
import { CardList } from './card-list';
import { ClaimIndex } from './claim-index';
import { claimsOf } from './claims';
import { FindingList } from './finding-list';
import { makeFinding } from './make-finding';
import { readCard } from './read-card';
import { holderOf, type Setting, settingOf } from './setting';

/** The parts of a project that are compared with the next one. */
interface Sitting {
  readonly requirements: readonly Requirement[];
  readonly links: readonly Link[];
  readonly holders: ReadonlyMap<string, Holder>;
  readonly setting: Setting;
  readonly guesser: Guesser;
}

/** Analyses one project after another, and judges only the cards that differ from the project before. */
export class Judge {
  #last?: Sitting;
  #cards = CardList.EMPTY;
  readonly #claims = new ClaimIndex();
  readonly #findings = new FindingList();

  analyse(project: Project, guesser: Guesser): Analysis {
    const snapshot = sittingOf(project, guesser);
    const { cards, changed, shifted } = this.#read(project, snapshot);

    const touched = new Set(changed);
    for (const id of changed) for (const { from } of linksOf(project, id)) touched.add(from);
    for (const { from } of eitherDiffering(this.#last?.links ?? project.links, project.links)) touched.add(from);

    const linksFrom = (from: Card): LinkedCards[] =>
      linksOf(project, from.requirement.id).flatMap((link) => {
        const to = link.from === from.requirement.id && cards.get(link.to);
        return to ? [{ link, from, to }] : [];
      });
    for (const id of shifted) if (!cards.has(id)) this.#claims.set(id, []);
    for (const card of cards.among(touched)) this.#claims.set(card.requirement.id, claimsOf(card, linksFrom(card)));
    for (const id of this.#claims.settle(shifted, (each) => cards.positionOf(each))) touched.add(id);

    const judge = (card: Card): Assessment => {
      const claims = this.#claims.of(card.requirement.id);
      return assess(card, linksFrom(card), { ...snapshot.setting, claims, firsts: this.#claims.firsts });
    };
    const judged = cards.with(cards.among(touched).map(judge));
    const senders = judged.among(this.#claims.making('sends'));
    const own = PROJECT_RULES.flatMap((rule) =>
      rule.find(project, senders).flatMap((violation) => makeFinding(rule, snapshot.setting, violation)),
    );
    this.#findings.replace(new Set([...touched, ...shifted]), this.#cards, judged);
    this.#last = snapshot;
    this.#cards = judged;
    return { cards: judged, ...this.#findings.listedWith(own) };
  }

  /** Keeps the assessment of each card whose text, guess and class are unchanged. The others get no findings yet. */
  #read(project: Project, now: Sitting): { cards: CardList; changed: string[]; shifted: string[] } {
    const last = this.#last && judgesAlike(this.#last.setting, now.setting) ? this.#last : undefined;
    const inDoubt = last && inDoubtBetween(last.guesser, now.guesser);
    const changed: string[] = [];

    const read = (requirement: Requirement): Assessment => {
      const { id, placedIn, skip } = requirement;
      const holder = skip || placedIn === undefined ? undefined : now.holders.get(placedIn);
      const known = last && this.#cards.get(id);
      const kept = known?.requirement === requirement ? known : undefined;
      const guess = kept && inDoubt && !inDoubt.has(id) ? kept.guess : now.guesser(requirement);
      if (kept?.guess === guess && kept.holder?.base === holder?.base) return kept;
      changed.push(id);
      return { ...readCard(requirement, guess, holder, project.game), findings: [] };
    };

    const steady = inDoubt && dequal(last.holders, now.holders) ? last.requirements : [];
    const assessments = mapAgain({ items: steady, results: this.#cards.inOrder }, now.requirements, read);
    const { cards, shifted } = this.#cards.followedBy(assessments);
    const askedAgain = cards.among(inDoubt ?? []).map(({ requirement }) => read(requirement));
    return { cards: cards.with(askedAgain), changed, shifted };
  }
}

function sittingOf(project: Project, guesser: Guesser): Sitting {
  return {
    requirements: requirementsInOrder(project.requirements),
    links: project.links,
    holders: new Map(project.classes.map((each) => [each.id, holderOf(project, each)])),
    setting: settingOf(project),
    guesser,
  };
}

function judgesAlike(a: Setting, b: Setting): boolean {
  const isSameGame = a.game.net === b.game.net && a.game.travel === b.game.travel;
  return isSameGame && a.underModeBase === b.underModeBase && dequal(a.severities, b.severities);
}
