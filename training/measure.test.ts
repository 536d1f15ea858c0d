import { expect, test } from 'vitest';
import { guessNeeds } from '../core/suggest/guess-needs';
import trained from '../core/suggest/model/model.generated.json' with { type: 'json' };
import { PackedTable } from '../core/suggest/model/packed-table';
import { ASPECTS } from './fit';
import { caseOf, resultOf } from './measure';
import { readLexicon, readSentences } from './read-data';

const validation = readSentences('validation');

test('the shipped model was trained with today’s lexicon and profiles', () => {
  expect(trained.aspects).toEqual(ASPECTS);
  expect(trained.lexicon === PackedTable.pack(readLexicon().book)).toBe(true);
});

test('no validation sentence is trained on', () => {
  const keyOf = ({ text, section }: { text: string; section?: string }) => `${section} ${text.toLowerCase()}`;
  const seen = new Set(readSentences('sentences').map(keyOf));
  expect(validation.filter((sentence) => seen.has(keyOf(sentence)))).toEqual([]);
});

test('most unseen sentences get their class, and sure guesses are rarely wrong', () => {
  const results = validation.map((each) => resultOf(caseOf(each), guessNeeds(each.text, each.section)));
  const sure = results.filter((result) => result.sure);
  expect(results.filter(({ right }) => right).length / results.length).toBeGreaterThan(0.8);
  expect(sure.filter(({ right }) => right).length / sure.length).toBeGreaterThan(0.92);
  expect(sure.length / results.length).toBeGreaterThan(0.45);
});
