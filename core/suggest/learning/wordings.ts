import { dequal } from 'dequal';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { byId, sharedEnds } from '../../collections';
import { headingsOf } from '../../document/sections';
import { mapIncrementally } from '../../memoize';
import type { Guess } from '../guess';
import { CardText } from '../guess-needs';
import { type Nearby, REACH, withinReach } from '../model/context';
import { type KeyTerms, keyTermsOf } from './key-terms';

/** All that a guess may rest on of one card. Its place and its needs are no part of it. */
interface Passage {
  readonly id: string;
  readonly words: CardText;
  /** Cards are neighbours within a document, or else within a section. A card with neither stands alone. */
  readonly group: string | undefined;
}

/** A card's words among its neighbours', with the guess and key terms that are computed from them on first use. */
export class CardWording {
  private ownGuess?: Guess;
  private keyTerms?: KeyTerms;

  constructor(
    readonly id: string,
    readonly words: CardText,
    readonly neighbours: readonly Nearby<CardText>[] = [],
  ) {}

  get guess(): Guess {
    this.ownGuess ??= this.words.guessAmong(this.neighbours);
    return this.ownGuess;
  }

  get terms(): KeyTerms {
    this.keyTerms ??= keyTermsOf(this.words.text);
    return this.keyTerms;
  }
}

/** The wording of each card of a project. */
export class Wordings {
  readonly #byId: ReadonlyMap<string, CardWording>;

  constructor(readonly inOrder: readonly CardWording[]) {
    this.#byId = byId(inOrder);
  }

  /** A card that is not in the project with this text is read alone. */
  of({ id, text, section }: Requirement): CardWording {
    const known = this.#byId.get(id);
    return known?.words.text === text ? known : new CardWording(id, new CardText(text, section?.split(' › ')));
  }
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
        .map((passage, index) => this.#wordingOf(passage, withinReach(passages, from + index)));
      this.#wordings = new Wordings(before.slice(0, from).concat(middle, before.slice(before.length - keptAtEnd)));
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

  #wordingOf(passage: Passage, nearby: readonly Nearby<Passage>[]): CardWording {
    const { id, words, group } = passage;
    const neighbours = nearby
      .filter(({ card }) => group && card.group === group)
      .map(({ card, distance }) => ({ card: card.words, distance }));
    const known = this.#latest.get(id)?.wording;
    const isSame =
      known?.words === words &&
      known.neighbours.length === neighbours.length &&
      known.neighbours.every(
        ({ card, distance }, at) => card === neighbours[at]?.card && distance === neighbours[at].distance,
      );
    const wording = isSame ? known : new CardWording(id, words, neighbours);
    this.#latest.set(id, { passage, wording });
    return wording;
  }
}
