import { expect, test } from 'vitest';
import { guessNeeds } from '../core/suggest/guess-needs';
import trained from '../core/suggest/model/model.generated.json' with { type: 'json' };
import { PackedTable } from '../core/suggest/model/packed-table';
import { ASPECTS } from './fit';
import { caseOf, resultOf } from './measure';
import { placementsOf } from './measure-warnings';
import { readLexicon, readSentences } from './read-data';

const validation = readSentences('validation');
const heldOut = readSentences('held-out');

test('the shipped model was trained with today’s lexicon and profiles', () => {
  expect(trained.aspects).toEqual(ASPECTS);
  expect(trained.lexicon === PackedTable.pack(readLexicon().book)).toBe(true);
});

test('no validation or held-out sentence is trained on', () => {
  const keyOf = ({ text, section }: { text: string; section?: string }) => `${section} ${text.toLowerCase()}`;
  const seen = new Set(readSentences('sentences').map(keyOf));
  expect([...validation, ...heldOut].filter((sentence) => seen.has(keyOf(sentence)))).toEqual([]);
});

test('most unseen sentences get their class, and sure guesses are rarely wrong', () => {
  const results = validation.map((each) => resultOf(caseOf(each), guessNeeds(each.text, each.section)));
  const sure = results.filter((result) => result.sure);
  expect(results.filter(({ right }) => right).length / results.length).toBeGreaterThan(0.8);
  expect(sure.filter(({ right }) => right).length / sure.length).toBeGreaterThan(0.92);
  expect(sure.length / results.length).toBeGreaterThan(0.45);
});

test('with no need filled in, classic misplacements are warned of and right placements are left in peace', () => {
  const placements = heldOut.flatMap((each) => placementsOf(caseOf(each), guessNeeds(each.text, each.section)));
  const shareOf = (isRight: boolean, result: string) => {
    const among = placements.filter((each) => each.isRight === isRight);
    return among.filter((each) => each.result === result).length / among.length;
  };
  expect(shareOf(false, 'warned')).toBeGreaterThanOrEqual(0.85);
  expect(shareOf(true, 'warned')).toBeLessThanOrEqual(0.05);
  expect(shareOf(true, 'unchecked')).toBeLessThanOrEqual(0.12);
});
