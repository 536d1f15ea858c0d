import { dequal } from 'dequal';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { linksOf } from '../project/links';
import { PROJECT_RULES } from '../rules/project-rules';
import type { LinkedCards } from '../rules/rule';
import type { Guess } from '../suggest/guess';
import type { Analysis, Assessment, Card, Holder } from './analysis';
import { assess } from './assess';
import { CardList } from './card-list';
import { ClaimIndex } from './claim-index';
import { claimsOf } from './claims';
import { differing } from './differing';
import { listFindings } from './list-findings';
import { makeFinding } from './make-finding';
import { readCard } from './read-card';
import { holderOf, type Setting, settingOf } from './setting';

export type Guesser = (requirement: Requirement) => Guess;

/** A project as the judge saw it. */
interface Sitting {
  readonly requirements: readonly Requirement[];
  readonly links: readonly Link[];
  readonly holders: ReadonlyMap<string, Holder>;
  readonly setting: Setting;
  readonly guesser: Guesser;
}

/** Judges one project after another, each time only the cards on which it differs from the one before. */
export class Judge {
  #last?: Sitting;
  #cards = CardList.EMPTY;
  readonly #claims = new ClaimIndex();

  analyse(project: Project, guesser: Guesser): Analysis {
    const sitting = sittingOf(project, guesser);
    const { cards, changed, shifted } = this.#read(project, sitting);

    const touched = new Set(changed);
    for (const id of changed) for (const { from } of linksOf(project, id)) touched.add(from);
    for (const { from } of differing(this.#last?.links ?? project.links, project.links)) touched.add(from);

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
      return assess(card, linksFrom(card), { ...sitting.setting, claims, firsts: this.#claims.firsts });
    };
    const judged = cards.with(cards.among(touched).map(judge));
    const senders = judged.among(this.#claims.making('sends'));
    const own = PROJECT_RULES.flatMap((rule) =>
      rule.find(project, senders).flatMap((spot) => makeFinding(rule, sitting.setting, spot)),
    );
    this.#last = sitting;
    this.#cards = judged;
    return { cards: judged, ...listFindings(own, judged.values()) };
  }

  /** Keeps the assessment of each card whose words, guess and class are as they were. The rest await the rules. */
  #read(project: Project, now: Sitting): { cards: CardList; changed: string[]; shifted: string[] } {
    const last = this.#last && judgesAlike(this.#last.setting, now.setting) ? this.#last : undefined;
    const steady = last?.guesser === now.guesser && dequal(last.holders, now.holders) ? last.requirements : [];
    const removed = steady.length - now.requirements.length;
    const changed: string[] = [];

    const assessments = now.requirements.map((requirement, index): Assessment => {
      // Comparing references alone passes over the cards that an edit left alone without loading any of them.
      const position = steady[index] === requirement ? index : index + removed;
      const untouched = steady[position] === requirement && this.#cards.at(position);
      if (untouched) return untouched;

      const { id, placedIn, skip } = requirement;
      const holder = skip || placedIn === undefined ? undefined : now.holders.get(placedIn);
      const guess = now.guesser(requirement);
      const kept = last && this.#cards.get(id);
      if (kept?.requirement === requirement && kept.guess === guess && kept.holder?.base === holder?.base) return kept;
      changed.push(id);
      return { ...readCard(requirement, guess, holder, project.game), findings: [] };
    });
    return { ...this.#cards.followedBy([...project.requirements.keys()], assessments), changed };
  }
}

function sittingOf(project: Project, guesser: Guesser): Sitting {
  return {
    requirements: [...project.requirements.values()],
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
