import type { Requirement } from '../../../schemas/requirement';
import type { Guess } from '../guess';
import { guessNeeds } from '../guess-needs';
import { type KeyTerms, keyTermsOf } from './key-terms';

/** A card's text and section, with the guess and key terms that are computed from them on first use. */
export class Wording {
  private ownGuess?: Guess;
  private keyTerms?: KeyTerms;

  constructor(
    readonly id: string,
    readonly text: string,
    readonly section: string | undefined,
  ) {}

  get guess(): Guess {
    this.ownGuess ??= guessNeeds(this.text, this.section);
    return this.ownGuess;
  }

  get terms(): KeyTerms {
    this.keyTerms ??= keyTermsOf(this.text);
    return this.keyTerms;
  }
}

const byCard = new WeakMap<Requirement, Wording>();
const latestById = new Map<string, Wording>();

/** Returns the same object until a card's text or section changes, even if the card is moved. */
export function wordingOf(card: Requirement): Wording {
  const known = byCard.get(card);
  if (known) return known;
  const { id, text, section } = card;
  const latest = latestById.get(id);
  const wording = latest?.text === text && latest.section === section ? latest : new Wording(id, text, section);
  byCard.set(card, wording);
  latestById.set(id, wording);
  return wording;
}
