import { type Analysis, analyse } from '../../../core/analysis/analyse';
import type { GameFeature } from '../../../core/flow/features';
import { titleOfCard } from '../../../core/naming/plain-name';
import { isJudged } from '../../../core/project/classes';
import { type Assessment, openProblems } from '../../../core/rules/finding';
import { type ClassCards, cardsByClass } from '../../../core/simulate/cards-by-class';
import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { SEVERITIES } from '../../../schemas/severity';
import { clipped } from './columns';
import { type DiagramScope, isInScope } from './scope';

/** How much one drawing may show. */
export interface DiagramLimits {
  readonly cards: number;
  readonly classes: number;
  /** The width of one card's text. */
  readonly columns: number;
}

/** What part of the project to draw. With none, all of it is drawn. */
export interface DiagramSubject {
  /** Draw only this class's cards. */
  readonly classId?: string;
  /** Draw only the classes of this map or folder. */
  readonly scope?: DiagramScope;
  /** Draw only this feature, if the diagram `showsFeature`. */
  readonly feature?: GameFeature;
  /** Draw only the steps of a flow that are on this slide, counted from 1. */
  readonly slide?: number;
}

/** A class with its cards, and the generated id that Mermaid knows it by. */
export interface DiagramClass extends ClassCards<Assessment> {
  readonly key: string;
}

/** The items of a list that fit, and the number that did not. */
export interface Truncated<Item> {
  readonly shown: readonly Item[];
  readonly more: number;
}

const NAME_COLUMNS = 60;
const MAX_DETAILED_CLASSES = 13;

/** The data for one diagram. It applies the size limits, and records whether anything had to be left out. */
export class DiagramContext implements DiagramSubject {
  readonly classId?: string;
  readonly scope?: DiagramScope;
  readonly feature?: GameFeature;
  readonly slide?: number;
  readonly analysis: Analysis;
  /** The cards to draw, placed or not. */
  readonly cards: readonly Assessment[];
  readonly allBoxes: readonly DiagramClass[];
  /** The classes that were asked for, whether or not they all fit. */
  readonly wantedBoxes: readonly DiagramClass[];
  summarised = false;
  private readonly boxesById: ReadonlyMap<string | undefined, DiagramClass>;

  constructor(
    readonly project: Project,
    readonly t: Translator,
    readonly limits: DiagramLimits,
    { classId, scope, feature, slide }: DiagramSubject,
  ) {
    this.classId = classId;
    this.scope = scope;
    this.feature = feature;
    this.slide = slide;
    this.analysis = analyse(project);
    const cards = [...this.analysis.cards.values()].filter(({ requirement }) => isJudged(requirement));
    this.allBoxes = cardsByClass(project, cards).map((holding, index) => ({ ...holding, key: `c${index + 1}` }));
    this.boxesById = new Map(this.allBoxes.map((box) => [box.holder.id, box]));
    this.wantedBoxes = this.allBoxes.filter(
      ({ holder }) => (classId === undefined || holder.id === classId) && (!scope || isInScope(project, scope, holder)),
    );
    const wanted = new Set<string | undefined>(this.wantedBoxes.map(({ holder }) => holder.id));
    this.cards =
      classId === undefined && !scope ? cards : cards.filter(({ requirement }) => wanted.has(requirement.placedIn));
  }

  /** There are so many classes that a slide has room for little more than their names. */
  get isOverview(): boolean {
    return this.wantedBoxes.length > MAX_DETAILED_CLASSES;
  }

  /** The classes to draw. If they do not all fit, those with the most cards are kept. */
  boxes(): Truncated<DiagramClass> {
    const wanted = this.wantedBoxes;
    const { shown, more } = this.first(
      wanted.toSorted((a, b) => b.cards.length - a.cards.length),
      this.limits.classes,
    );
    const fullest = new Set(shown);
    return { shown: wanted.filter((box) => fullest.has(box)), more };
  }

  boxOf(cardId: string): DiagramClass | undefined {
    return this.boxesById.get(this.project.requirements.get(cardId)?.placedIn);
  }

  first<Item>(items: readonly Item[], count: number): Truncated<Item> {
    if (items.length > count) this.summarised = true;
    return { shown: items.slice(0, count), more: Math.max(0, items.length - count) };
  }

  /**
   * Divides the card limit among lists, so that short lists stay whole. A truncated list keeps its cards with findings.
   * `longest` is the most that one list has room for.
   */
  share(
    lists: readonly (readonly Assessment[])[],
    longest = this.limits.cards,
  ): (cards: readonly Assessment[]) => Truncated<Assessment> {
    const shownWith = (most: number): number => lists.reduce((sum, { length }) => sum + Math.min(length, most), 0);
    let most = Math.min(longest, this.limits.cards);
    while (shownWith(most) > this.limits.cards) most--;
    return (cards) => {
      // "And 1 more" would take the line that the card needs.
      if (cards.length <= most + Math.min(most, 1)) return { shown: cards, more: 0 };
      const urgent = SEVERITIES.flatMap((severity) =>
        cards.filter((card) => (openProblems(card)[0]?.severity ?? 'info') === severity),
      );
      const { shown, more } = this.first(urgent, most);
      const kept = new Set(shown);
      return { shown: cards.filter((card) => kept.has(card)), more };
    };
  }

  /** A card's label has a mark for its worst finding, its id and its title. */
  label(card: Assessment, columns = this.limits.columns): string {
    const { id } = card.requirement;
    const text = titleOfCard(card.requirement);
    const mark = MARKS[openProblems(card)[0]?.severity ?? 'info'];
    return `${mark}${clipped(id, 24)} ${clipped(text, Math.min(columns, this.limits.columns))}`;
  }

  /** The labels of a list, ending in "and 40 more" if it was cut. */
  labels({ shown, more }: Truncated<Assessment>, columns?: number): string[] {
    const labels = shown.map((card) => this.label(card, columns));
    if (more === 0) return labels;
    return [...labels, this.t(shown.length > 0 ? 'diagrams.more' : 'diagrams.count', { count: more })];
  }

  name(name: string): string {
    return clipped(name.replace(/\s+/g, ' '), Math.min(NAME_COLUMNS, this.limits.columns));
  }
}

export const MARKS = { error: '✕ ', warning: '▲ ', info: '' };
