import type { Game } from '../../schemas/game';
import { MAIN_NEEDS, type NeedName, type Needs, needsSchema } from '../../schemas/needs';
import type { Requirement } from '../../schemas/requirement';
import { decide } from '../framework/tree';
import type { Certainty, Guess } from '../suggest/guess';
import type { Card, Holder } from './analysis';
import { agreesWith, type Possibilities, possibilities } from './possibilities';
import { remembered } from './remembered';

const NEED_NAMES = needsSchema.keyof().options;

/** Once a person has answered the four questions nothing more is guessed, so a newer guesser cannot shift the card. */
export function isConfirmed(needs: Needs | undefined): boolean {
  return MAIN_NEEDS.every((name) => needs?.[name] !== undefined);
}

/** If the guess about whose it is contradicts what a person set, the text was misread and only the kind is kept. */
function guessesBeside(set: Needs, { needs }: Guess): Guess['needs'] {
  if (isConfirmed(set)) return {};
  if (!set.about && needs.about && !agreesWith(set, needs.about.value)) return { kind: needs.kind };
  return set.lasts === 'body' ? { ...needs, reconnect: undefined } : needs;
}

const hasOneAnswer = remembered(
  ({ net, travel }: Game) => `${net} ${travel}`,
  ({ cases }: Possibilities, game) => new Set(cases.map((needs) => decide(needs, game).best)).size === 1,
);

/** Works out a card's needs and its best class. A need set by a person overrides the guess. */
export function readCard(requirement: Requirement, guess: Guess, holder: Holder | undefined, game: Game): Card {
  const set = requirement.needs ?? {};
  const guessed = guessesBeside(set, guess);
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

  const possible = {
    set: possibilities(set, needs),
    sure: possibilities(sure, needs),
    unsure: possibilities(needs, needs),
  };
  const answer = decide(needs, game);
  const isSure = sure.kind !== undefined && hasOneAnswer(possible.sure, game);
  return { requirement, guess, holder, needs, certainty, answer, sure: isSure, possible };
}
