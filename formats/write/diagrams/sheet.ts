import { analyse } from '../../../core/judge/analyse';
import type { Analysis, Assessment } from '../../../core/judge/analysis';
import { openProblems } from '../../../core/judge/open-problems';
import { type Holding, holdingsOf } from '../../../core/simulate/holdings';
import type { Translator } from '../../../messages/translator';
import { type Project, SEVERITIES } from '../../../schemas/project';
import { clipped } from './columns';

/** How much one drawing may show. */
export interface Room {
  readonly cards: number;
  readonly classes: number;
  /** Of one card's text. */
  readonly columns: number;
}

/** A class with its cards, and the generated id that Mermaid knows it by. */
export interface Box extends Holding<Assessment> {
  readonly key: string;
}

/** The start of a list, and how many of it did not fit. */
export interface Part<Item> {
  readonly shown: readonly Item[];
  readonly more: number;
}

const NAME_COLUMNS = 60;

/** What a diagram is drawn from. It hands out the room, and remembers whether anything had to be left out. */
export class Sheet {
  readonly analysis: Analysis;
  /** The cards to draw, placed or not. */
  readonly cards: readonly Assessment[];
  readonly allBoxes: readonly Box[];
  summarised = false;
  private readonly boxesById: ReadonlyMap<string | undefined, Box>;

  constructor(
    readonly project: Project,
    readonly t: Translator,
    readonly room: Room,
    /** The one class to draw, if not all. */
    readonly classId?: string,
  ) {
    this.analysis = analyse(project);
    const cards = [...this.analysis.cards.values()].filter(({ requirement }) => !requirement.skip);
    this.allBoxes = holdingsOf(project, cards).map((holding, index) => ({ ...holding, key: `c${index + 1}` }));
    this.boxesById = new Map(this.allBoxes.map((box) => [box.holder.id, box]));
    this.cards = cards.filter(({ requirement }) => classId === undefined || requirement.placedIn === classId);
  }

  /** The classes to draw. Where they do not all fit, those that hold the most. */
  boxes(): Part<Box> {
    const wanted = this.allBoxes.filter(({ holder }) => this.classId === undefined || holder.id === this.classId);
    const { shown, more } = this.first(
      wanted.toSorted((a, b) => b.cards.length - a.cards.length),
      this.room.classes,
    );
    const fullest = new Set(shown);
    return { shown: wanted.filter((box) => fullest.has(box)), more };
  }

  boxOf(cardId: string): Box | undefined {
    return this.boxesById.get(this.project.requirements.get(cardId)?.placedIn);
  }

  first<Item>(items: readonly Item[], count: number): Part<Item> {
    if (items.length > count) this.summarised = true;
    return { shown: items.slice(0, count), more: Math.max(0, items.length - count) };
  }

  /** Shares the room among lists of cards, so that short lists stay whole. In a list that is cut, problems stay. */
  share(lists: readonly (readonly Assessment[])[]): (cards: readonly Assessment[]) => Part<Assessment> {
    const shownWith = (most: number): number => lists.reduce((sum, { length }) => sum + Math.min(length, most), 0);
    let most = this.room.cards;
    while (shownWith(most) > this.room.cards) most--;
    return (cards) => {
      if (cards.length <= most) return { shown: cards, more: 0 };
      const urgent = SEVERITIES.flatMap((severity) =>
        cards.filter((card) => (openProblems(card)[0]?.severity ?? 'info') === severity),
      );
      const { shown, more } = this.first(urgent, most);
      const kept = new Set(shown);
      return { shown: cards.filter((card) => kept.has(card)), more };
    };
  }

  /** A card as one label: the mark of its problem, its id and its text. */
  label(card: Assessment, columns = this.room.columns): string {
    const { id, text } = card.requirement;
    const mark = MARKS[openProblems(card)[0]?.severity ?? 'info'];
    return `${mark}${clipped(id, 24)} ${clipped(text, Math.min(columns, this.room.columns))}`;
  }

  /** The labels of a list, ending in "and 40 more" if it was cut. */
  labels({ shown, more }: Part<Assessment>, columns?: number): string[] {
    const labels = shown.map((card) => this.label(card, columns));
    if (more === 0) return labels;
    return [...labels, this.t(shown.length > 0 ? 'diagrams.more' : 'diagrams.count', { count: more })];
  }

  name(name: string): string {
    return clipped(name.replace(/\s+/g, ' '), Math.min(NAME_COLUMNS, this.room.columns));
  }
}

const MARKS = { error: '✕ ', warning: '▲ ', info: '' };
