import type { Requirement } from '../../../schemas/requirement';
import type { Guess } from '../guess';
import { guessNeeds } from '../guess-needs';
import { type KeyTerms, keyTermsOf } from './key-terms';

/** A card's words, with what is worked out from them alone, each when it is first needed. */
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

/** The same object for as long as a card's text and section stay, wherever it is moved. */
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
