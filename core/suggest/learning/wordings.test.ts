import { expect, test } from 'vitest';
import type { Requirement } from '../../../schemas/requirement';
import { REACH } from '../model/context';
import { WordingReader } from './wordings';

const cardsOf = (texts: readonly string[], section?: string): Requirement[] =>
  texts.map((text, at) => ({ id: `R-${at + 1}`, text, section }));

const lastGuess = (cards: readonly Requirement[]) => new WordingReader().read(cards, []).inOrder.at(-1)?.guess;

const OF_AN_ENEMY = ['It patrols between two waypoints', 'It chases the player on sight', 'It flees when badly hurt'];
const OF_THE_HERO = ['Press Space to jump', 'Sprinting drains stamina', 'The player can crouch and slide'];
const OF_THE_STORY = ['The kingdom fell a century ago', 'Her father never came home', 'The old king was betrayed'];

test('a fragment takes its subject from its neighbours', () => {
  const aboutAfter = (texts: string[]) => lastGuess(cardsOf([...texts, 'Speed: 300'], 'Zorblax'))?.needs.about?.value;
  expect([aboutAfter(OF_AN_ENEMY), aboutAfter(OF_THE_HERO)]).toEqual(['world', 'body']);
});

test('a sentence is less likely a requirement in the middle of a story', () => {
  const chanceAfter = (texts: string[]) =>
    lastGuess(cardsOf([...texts, 'The wolves come at night'], 'Zorblax'))?.chanceOfRequirement ?? Number.NaN;
  expect(chanceAfter(OF_THE_STORY)).toBeLessThan(chanceAfter(OF_AN_ENEMY) - 0.15);
});

test('a card with no document and no section stands alone', () => {
  expect(lastGuess(cardsOf([...OF_AN_ENEMY, 'Speed: 300']))).toEqual(lastGuess(cardsOf(['Speed: 300'])));
});

test('rewording a card has only the cards within reach guessed again, and placing it none', () => {
  const texts = Array.from({ length: 100 }, (_, at) => `Door ${at} opens`);
  const cards = cardsOf(texts, 'Doors');
  const documents = [] as const;
  const reader = new WordingReader();
  const before = reader.read(cards, documents);
  const changed = (fields: Partial<Requirement>) =>
    cards.map((card, at) => (at === 50 ? { ...card, ...fields } : card));
  expect(reader.read(changed({ class: 'Actor' }), documents)).toBe(before);
  const after = reader.read(changed({ text: 'The door explodes' }), documents);
  expect(after.inOrder.filter((each, at) => each !== before.inOrder[at])).toHaveLength(2 * REACH + 1);
});
