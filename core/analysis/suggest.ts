import { type Message, message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { groupBy } from '../collections';
import { placeOnAnswers } from '../edits/place';
import { incrementalFilterMap, memoizeBy } from '../memoize';
import { factsOf } from '../project/class-facts';
import { classById, hasTwin, isJudged, isUnplaced } from '../project/classes';
import type { Assessment } from '../rules/finding';
import type { Card } from '../rules/read-card';
import { type Holder, holderOf, holdersOf } from '../rules/read-card';
import { contextIn, ruleContextOf } from '../rules/rule';
import { fitIn, subjectOf, termsOfClass } from '../rules/subjects';
import { type Target, treeTargetFor } from '../rules/suggestion';
import { MIN_CHANCE_TO_BE_SURE } from '../suggest/guess';
import { totalChance } from '../suggest/readings';
import { decide } from '../unreal/decision-tree';
import { analyse } from './analyse';
import { reportPlacement } from './assess';
/** Where Septet would put a card, and on what grounds. */
export interface Suggestion {
  readonly target: Target;
  /** A sure suggestion is followed by "Place the sure ones". */
  readonly sure: boolean;
  /** Why it is not simply the tree's answer. */
  readonly reason?: Message;
}

/** A card that is this likely to fit the class that it is about needs no second look. */
const MIN_FIT_TO_BE_SURE = 0.6;
/** On real documents, a guess of Actor at this chance is right as often as any other guess is at the usual bar. */
const MIN_CHANCE_OF_ACTOR = 0.7;
/** How many cards on each side of a card, in its section, it may follow. */
const REACH = 12;

export function suggestionFor(project: Project, card: Card, map?: GameMap): Suggestion | undefined {
  const own = ownSuggestion(project, card, map);
  const followed =
    card.convention || !isUnplaced(project, card.requirement) ? undefined : follow(project, card, own, map);
  return followed ?? own;
}

/** A card's own suggestion rests on the card, the classes and the documents, so most edits leave it as it was. */
const suggesterFor = memoizeBy(
  (project: Project) => project.documents,
  (_holders: ReadonlyMap<string, Holder>, project) => {
    const suggest = memoizeBy(
      (map: GameMap | undefined) => map,
      (card: Card, map) => suggestAlone(project, card, map),
    );
    const isSure = (card: Assessment): boolean =>
      !card.holder && isJudged(card.requirement) && !!suggest(card, undefined)?.sure;
    return { suggest, sureAmong: incrementalFilterMap((card: Assessment) => (isSure(card) ? card : null)) };
  },
);

function ownSuggestion(project: Project, card: Card, map?: GameMap): Suggestion | undefined {
  return suggesterFor(holdersOf(project), project).suggest(card, map);
}

function suggestAlone(project: Project, card: Card, map?: GameMap): Suggestion | undefined {
  const byConvention = classById(project, card.convention?.class);
  if (byConvention)
    return { target: byConvention, sure: true, reason: message('seen.against-convention', byConvention) };
  const subject = subjectOf(project, card, map);
  if (subject && isSafeIn(project, card, subject.projectClass)) {
    const { projectClass, where, quote, fit } = subject;
    const sure = where !== 'mention' && fit >= MIN_FIT_TO_BE_SURE && isSurelyRequirement(card);
    return { target: projectClass, sure, reason: message(where === 'heading' ? 'why.under' : 'why.names', { quote }) };
  }
  const target = treeTargetFor(project, card, map);
  // The tree says "an Actor", and cannot say which of the game's own.
  const isOneOfMany =
    typeof target === 'object' &&
    factsOf(project, target).onePer === 'thing' &&
    hasTwin(project, target) &&
    termsOfClass(project.name, target).length > 0;
  return target && { target, sure: !isOneOfMany && (card.sure || isSureOfClass(project, card)) };
}

/** A class can be beyond doubt when no need is: a rule, an action and a constant of the body all belong in its class. */
function isSureOfClass({ game }: Project, { readings, answer, guess, holder }: Card): boolean {
  const agreeing = readings.filter(({ needs }) => decide(needs, holder?.game ?? game).best === answer.best);
  const chance = totalChance(agreeing) * (guess.chanceOfRequirement ?? 0);
  return chance >= (answer.best === 'Actor' ? MIN_CHANCE_OF_ACTOR : MIN_CHANCE_TO_BE_SURE);
}

function isSurelyRequirement({ certainty, guess }: Card): boolean {
  return certainty.kind === 'set' || (guess.chanceOfRequirement ?? 0) >= MIN_CHANCE_TO_BE_SURE;
}

/** Whether placing the card there would raise no error and no warning. */
export function isSafeIn(project: Project, card: Card, projectClass: ProjectClass): boolean {
  const holder = holdersOf(project).get(projectClass.id) ?? holderOf(project, projectClass);
  const { findings } = reportPlacement(card, holder, contextIn(holder, ruleContextOf(project)));
  return findings.every(({ severity }) => severity === 'info');
}

/**
 * One decision teaches the rest. If the neighbours that had this card's suggestion were mostly put elsewhere, it follows
 * them. An unsure card that names no class also follows the class that most of its section was put in.
 */
function follow(project: Project, card: Card, own: Suggestion | undefined, map?: GameMap): Suggestion | undefined {
  const { cards } = analyse(project);
  const { id, section } = card.requirement;
  const at = cards.positionOf(id);
  const placed = cards.inOrder
    .slice(Math.max(0, at - REACH), at + REACH + 1)
    .filter(({ holder, requirement }) => holder && section !== undefined && requirement.section === section);
  const alike = placed.filter((each) => own && ownSuggestion(project, each, map)?.target === own.target);
  const voters = alike.length > 0 || own?.sure || own?.reason ? alike : placed;
  const [majority = []] = [...groupBy(voters, ({ holder }) => holder?.classId).values()].sort(
    (a, b) => b.length - a.length,
  );
  const [leader] = majority;
  const target = classById(project, leader?.holder?.classId);
  if (!leader || !target || target === own?.target || majority.length * 2 <= voters.length) return undefined;
  const isCorrection = alike.length > 0;
  const fit = fitIn(project, card, { projectClass: target, where: 'heading' });
  // A sure card is not moved by a single exception, unless that names a class of the game's own which suits it.
  const isEnough = own?.sure
    ? isCorrection && (majority.length > 1 || fit >= MIN_FIT_TO_BE_SURE)
    : isCorrection || fit >= 0.1;
  if (!isEnough || !isSafeIn(project, card, target)) return undefined;
  return { target, sure: false, reason: message('why.follows', { id: leader.requirement.id }) };
}

/** The cards still to place whose class is beyond doubt. */
export function sureCards(project: Project): Assessment[] {
  return suggesterFor(holdersOf(project), project).sureAmong(analyse(project).cards.inOrder);
}

/** Puts each card that has a suggestion in that class, and makes the classes that the project lacks. */
export function placeAsSuggested(project: Project, cards: readonly Card[], map?: GameMap): Edit[] {
  const targets = cards.flatMap((card) => {
    const suggestion = suggestionFor(project, card, map);
    return suggestion ? [[card.requirement.id, suggestion.target] as const] : [];
  });
  return placeOnAnswers(project, targets);
}
