import { dequal } from 'dequal';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { changedRange, sharedEnds } from '../../collections';
import { headingsOf } from '../../document/sections';
import { mapIncrementally, memoize } from '../../memoize';
import type { Guess } from '../guess';
import { CardText } from '../guess-needs';
import { REACH, withinReach } from '../model/context';
import { KeyTerms } from './key-terms';

/** All that a guess may rest on of one card. Its place and its needs are no part of it. */
interface Passage {
  readonly id: string;
  readonly words: CardText;
  /** Cards are neighbours within a document, or else within a section. A card with neither stands alone. */
  readonly group: string | undefined;
}

const keyTermsOf = memoize(({ text }: CardText) => new KeyTerms(text));

/** A card's words among its neighbours', with the guess and key terms that are computed from them on first use. */
export class CardWording {
  private ownGuess?: Guess;
  private keyTerms?: KeyTerms;

  constructor(
    readonly id: string,
    readonly words: CardText,
    /** The places within reach, with this card in the middle. Those that hold no neighbour are empty. */
    readonly around: readonly (CardText | undefined)[] = [],
  ) {}

  get guess(): Guess {
    this.ownGuess ??= this.words.guessAmong(withinReach(this.around, REACH));
    return this.ownGuess;
  }

  get terms(): KeyTerms {
    this.keyTerms ??= keyTermsOf(this.words);
    return this.keyTerms;
  }

  /** Whether two guesses agree on all that decides which lesson a card follows, and who may follow the card. */
  isReadLike(other: CardWording): boolean {
    if (this === other) return true;
    const [own, others] = [this.guess.needs, other.guess.needs];
    return dequal(own.kind, others.kind) && dequal(own.about, others.about);
  }
}

/** The wording of each card of a project. */
export class Wordings {
  readonly #positions: ReadonlyMap<string, number>;

  /** Typing leaves the cards in their order, and then the index of the wordings before is shared. */
  constructor(
    readonly inOrder: readonly CardWording[],
    before?: Wordings,
  ) {
    const isInSameOrder = before && hasSameIds(before.inOrder, inOrder);
    this.#positions = isInSameOrder ? before.#positions : new Map(inOrder.map(({ id }, at) => [id, at]));
  }

  /** A card that is not in the project with this text is read alone. */
  of({ id, text, section }: Requirement): CardWording {
    const known = this.inOrder[this.#positions.get(id) ?? -1];
    return known?.words.text === text ? known : new CardWording(id, new CardText(text, section?.split(' › ')));
  }
}

function hasSameIds(before: readonly CardWording[], after: readonly CardWording[]): boolean {
  const { removed, added } = changedRange(before, after);
  return removed.length === added.length && removed.every(({ id }, at) => id === added[at]?.id);
}

/** Reads one project after another. A wording stays the same object until a text or a heading within reach changes. */
export class WordingReader {
  #documents?: Project['documents'];
  #cards: readonly Requirement[] = [];
  #passages: readonly Passage[] = [];
  #wordings = new Wordings([]);
  readonly #latest = new Map<string, { passage: Passage; wording?: CardWording }>();

  read(cards: readonly Requirement[], documents: Project['documents']): Wordings {
    const last = { items: documents === this.#documents ? this.#cards : [], results: this.#passages };
    const passages = mapIncrementally(last, cards, (card) => this.#passageOf(card, documents));
    const { head, tail } = sharedEnds(this.#passages, passages);
    if (head < Math.max(passages.length, this.#passages.length)) {
      const before = this.#wordings.inOrder;
      const [from, keptAtEnd] = [Math.max(0, head - REACH), Math.max(0, tail - REACH)];
      const middle = passages
        .slice(from, passages.length - keptAtEnd)
        .map((passage, index) => this.#wordingOf(passage, wordsAround(passages, from + index)));
      const inOrder = before.slice(0, from).concat(middle, before.slice(before.length - keptAtEnd));
      this.#wordings = new Wordings(inOrder, this.#wordings);
    }
    this.#documents = documents;
    this.#cards = cards;
    this.#passages = passages;
    return this.#wordings;
  }

  #passageOf(card: Requirement, documents: Project['documents']): Passage {
    const { id, text, section, source } = card;
    const headings = headingsOf({ documents }, card);
    const group = source ? `document ${source.document}` : section && `section ${section}`;
    const known = this.#latest.get(id)?.passage;
    if (known?.words.text === text && known.group === group && dequal(known.words.headings, headings)) return known;
    const passage = { id, words: new CardText(text, headings), group };
    this.#latest.set(id, { passage });
    return passage;
  }

  #wordingOf(passage: Passage, around: CardWording['around']): CardWording {
    const { id, words } = passage;
    const known = this.#latest.get(id)?.wording;
    const isSame = known?.words === words && known.around.every((card, at) => card === around[at]);
    const wording = isSame ? known : new CardWording(id, words, around);
    this.#latest.set(id, { passage, wording });
    return wording;
  }
}

const OFFSETS = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);

function wordsAround(passages: readonly Passage[], at: number): CardWording['around'] {
  const group = passages[at]?.group;
  return OFFSETS.map((offset) => {
    const other = passages[at + offset];
    return group && other?.group === group ? other.words : undefined;
  });
}
