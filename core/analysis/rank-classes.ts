import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { groupBy, sortedBy } from '../collections';
import { classesOn } from '../project/maps';
import type { Card } from '../rules/read-card';
import { subjectOf } from '../rules/subjects';
import { suggestionFor } from './suggest';
import { type Verdict, verdictOn } from './verdict';
export interface RankedClass {
  readonly projectClass: ProjectClass;
  /** The worst of the cards' verdicts there. */
  readonly verdict: Verdict;
}

const BEST_FIRST: readonly Verdict['tone'][] = ['best', 'fine', 'unknown', 'info', 'warning', 'error'];

const rankOf = ({ tone, isUnrelated }: Verdict): number => BEST_FIRST.indexOf(tone) + (isUnrelated ? 0.5 : 0);

/** The classes for these cards, the likeliest first. Cards with the same needs and subject are judged once. */
export function rankClasses(project: Project, cards: readonly Card[], map?: GameMap): RankedClass[] {
  const keyOf = (card: Card): string => JSON.stringify([card.needs, subjectOf(project, card)?.projectClass.id]);
  const distinct = [...groupBy(cards, keyOf).values()].flatMap(([card]) => card ?? []);
  const votes = groupBy(distinct, (card) => suggestionFor(project, card, map)?.target);
  const ranked = classesOn(project, map).flatMap((projectClass) => {
    const verdicts = distinct.map((card) => verdictOn(project, card, projectClass));
    const verdict = sortedBy(verdicts, rankOf).at(-1);
    const meanRank = verdicts.reduce((sum, each) => sum + rankOf(each), 0) / verdicts.length;
    const rank = meanRank - BEST_FIRST.length * (votes.get(projectClass)?.length ?? 0);
    return verdict ? [{ projectClass, verdict, rank }] : [];
  });
  return sortedBy(ranked, ({ rank }) => rank);
}
