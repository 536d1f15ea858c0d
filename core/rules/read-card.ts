import type { Base } from '../../schemas/base';
import type { Game } from '../../schemas/game';
import type { Link } from '../../schemas/link';
import type { GameMap } from '../../schemas/maps';
import { MAIN_NEEDS, NEED_NAMES, type NeedName, type Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { patched, unlessEmpty } from '../collections';
import { memoize, memoizeBy } from '../memoize';
import { factsOf, owningActor, owningActors } from '../project/class-facts';
import { type Conditions, conditionsOf, STRUCTURE } from '../project/conditions';
import { lineageOf } from '../project/hierarchy';
import { pinnedMapsOf } from '../project/maps';
import type { Certainty, Guess } from '../suggest/guess';
import { type Reading, readingsGiven } from '../suggest/readings';
import { decide, type TreeAnswer } from '../unreal/decision-tree';
import type { Facts } from '../unreal/facts';
import type { LinkTraits } from '../unreal/link-ends';
import type { NamedConvention } from './conventions';
import { agreesWith, type Possibilities, possibilities } from './possibilities';

/** Once a person has answered the four questions nothing more is guessed, so a newer guesser cannot shift the card. */
export function isConfirmed(needs: Needs | undefined): boolean {
  return MAIN_NEEDS.every((name) => needs?.[name] !== undefined);
}

/** If the guess about whose it is contradicts what a person set, the text was misread and only the kind is kept. */
function compatibleGuesses(set: Needs, { needs }: Guess): Guess['needs'] {
  if (isConfirmed(set)) return {};
  if (!set.about && needs.about && !agreesWith(set, needs.about.value)) return { kind: needs.kind };
  return set.lasts === 'body' ? { ...needs, reconnect: undefined } : needs;
}

const hasOneAnswer = memoizeBy(
  ({ net, travel }: Game) => `${net} ${travel}`,
  ({ cases }: Possibilities, game) => new Set(cases.map((needs) => decide(needs, game).best)).size === 1,
);

/** Works out a card's needs and its best class. A need set by a person overrides the guess. */
export function readCard(requirement: Requirement, guess: Guess, holder: Holder | undefined, wholeGame: Game): Card {
  const game = holder?.game ?? wholeGame;
  const set = requirement.needs ?? {};
  const guessed = compatibleGuesses(set, guess);
  const needs: Needs = {};
  const sure: Needs = {};
  const certainty: { [Name in NeedName]?: Certainty } = {};
  const read = <Name extends NeedName>(name: Name): void => {
    const value = set[name] ?? guessed[name]?.value;
    if (value === undefined) return;
    const level = set[name] !== undefined ? 'set' : guessed[name]?.sure ? 'sure' : 'unsure';
    needs[name] = value;
    certainty[name] = level;
    if (level !== 'unsure') sure[name] = value;
  };
  NEED_NAMES.forEach(read);

  const possible = possibilities(set, needs);
  const readings = isConfirmed(set) ? [] : readingsGiven(guess.readings ?? [], set);
  const answer = decide(needs, game);
  const isSure = sure.kind !== undefined && hasOneAnswer(possibilities(sure, needs), game);
  return { requirement, guess, holder, needs, certainty, answer, sure: isSure, possible, readings };
}

/**
 * The needs that a card stores once a person has given these answers. Guessing stops at the fourth main answer, so the
 * optional needs that were shown are stored with it. Otherwise agreeing with a card could change its best class.
 */
export function storedNeeds({ requirement, needs: shown }: Card, answers: Needs): Needs | null {
  const set = patched(requirement.needs ?? {}, answers);
  const stored = isConfirmed(set) ? patched({ ...shown, ...set }, answers) : set;
  return unlessEmpty(stored) ?? null;
}

/** The card as it would be if this reading of it were the right one. */
export function assuming(card: Card, reading: Needs, game: Game): Card {
  const needs = patched(card.needs, answersOf(reading));
  return { ...card, needs, answer: decide(needs, game) };
}

/** The answers that make a card this reading of it. They clear the optional needs that another reading brought. */
export function answersOf(reading: Needs): Needs {
  return { changedBy: undefined, reconnect: undefined, ai: undefined, walks: undefined, ...reading };
}

/** Whether one of a card's main needs is known only by a guess. */
export function hasGuesses({ needs, certainty }: Card): boolean {
  return MAIN_NEEDS.some((name) => needs[name] && certainty[name] !== 'set');
}

/** What the rules need to know about a card's class. A component has the base and facts of its owning actor. */
export interface Holder extends Conditions {
  readonly classId: string;
  readonly base: Base;
  readonly facts: Facts;
  /** The class is an Actor, an enemy, a component, a subsystem or an ability: one system of the game, which may keep its own rules. */
  readonly isSystem: boolean;
  /** The ids of the class and its ancestors. */
  readonly lineage: readonly string[];
  /** The maps that it is pinned to. */
  readonly maps: readonly GameMap[];
  /** The same part, on each other kind of actor that it serves. */
  readonly alsoOn: readonly Pick<Holder, 'base' | 'facts'>[];
}

/** A requirement with its needs worked out, before any rule has run. */
export interface Card {
  readonly requirement: Requirement;
  readonly guess: Guess;
  /** It is absent while the card is unplaced or set aside. */
  readonly holder?: Holder;
  /** A need set by a person overrides the guess. */
  readonly needs: Needs;
  readonly certainty: { readonly [Name in NeedName]?: Certainty };
  /** The tree's answer on those needs. */
  readonly answer: TreeAnswer;
  /** Every need that decides the answer is set or sure. */
  readonly sure: boolean;
  /** What its needs may still be, trusting only what a person set. */
  readonly possible: Possibilities;
  /** What its words may mean, given what a person set. There are none once nothing is guessed. */
  readonly readings: readonly Reading[];
  /** The team's rule for cards like it. */
  readonly convention?: NamedConvention;
}

const SYSTEM_BASES: readonly Base[] = ['Actor', 'ActorComponent', 'WorldSubsystem', 'GameInstanceSubsystem'];

const knownFor = memoize(
  (_classes: Project['classes']): { structure: unknown[]; holders: Map<string, Holder> }[] => [],
);

/** Every class as a holder, by id. Most edits change only cards, and then the result is the same object. */
export function holdersOf(project: Project): ReadonlyMap<string, Holder> {
  const known = knownFor(project.classes);
  const found = known.findLast(({ structure }) => STRUCTURE.every((field, at) => project[field] === structure[at]));
  if (found) return found.holders;
  const holders = new Map(project.classes.map((each) => [each.id, holderOf(project, each)]));
  known.push({ structure: STRUCTURE.map((field) => project[field]), holders });
  return holders;
}

export function holderOf(project: Project, projectClass: ProjectClass): Holder {
  const on = (actor: ProjectClass): Pick<Holder, 'base' | 'facts'> => ({
    base: actor.base,
    facts: factsOf(project, projectClass, actor),
  });
  const { base, facts } = on(owningActor(project, projectClass));
  return {
    ...conditionsOf(project, projectClass),
    classId: projectClass.id,
    base,
    facts,
    isSystem: SYSTEM_BASES.includes(projectClass.base) || !!facts.isAi || !!facts.specialty,
    lineage: lineageOf(project, projectClass).map(({ id }) => id),
    maps: pinnedMapsOf(project, projectClass),
    alsoOn: owningActors(project, projectClass)
      .map(on)
      .filter((other) => other.facts.family !== facts.family),
  };
}

export function followsConvention({ convention }: Card, { lineage }: Holder): boolean {
  return convention !== undefined && lineage.includes(convention.class);
}

export interface LinkedCards {
  readonly link: Link;
  readonly from: Card;
  readonly to: Card;
}

/** The maps that have the class where a link starts, and lack the one that it leads to. */
export function mapsWithoutTarget({ from, to }: Pick<LinkedCards, 'from' | 'to'>): GameMap[] {
  const pinned = to.holder?.maps ?? [];
  return pinned.length === 0 ? [] : (from.holder?.maps ?? []).filter((map) => !pinned.some(({ id }) => id === map.id));
}

export function linkTraits(linked: LinkedCards): LinkTraits {
  const { kind, otherPlayer = false } = linked.link;
  return { kind, otherPlayer, isOffMap: mapsWithoutTarget(linked).length > 0 };
}
