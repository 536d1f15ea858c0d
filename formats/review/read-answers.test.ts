import { expect, test } from 'vitest';
import { isAnswersFile, readAnswers } from './read-answers';

const ANSWER = { of: 'card', on: 'R-1', quote: 'Kills', stance: 'agree', text: '', answered: '2027-01-04T09:00:00Z' };
const FILE = { septetAnswers: 1, project: 'Arena', samples: [], reviewer: 'Design', answers: [ANSWER] };

const named = (contents, name = 'a.septetanswers') => ({
  name,
  bytes: Buffer.from(typeof contents === 'string' ? contents : JSON.stringify(contents)),
});
const withAnswer = (fields) => ({ ...FILE, answers: [ANSWER, { ...ANSWER, ...fields }] });

test('a file brings in nothing but what an answer may say', () => {
  const { answers } = readAnswers(named(withAnswer({ resolved: true, id: 'x', author: 'Another', replyTo: 'y' })));
  expect(answers).toEqual([ANSWER, ANSWER]);
});

test('a renamed file is known by its start, with or without a byte-order mark, and a project is not taken for one', () => {
  expect(isAnswersFile(named(`\ufeff${JSON.stringify(FILE, null, 2)}`, 'a.txt'))).toBe(true);
  expect(readAnswers(named(`\ufeff${JSON.stringify(FILE)}`))).toEqual(FILE);
  expect(isAnswersFile(named({ septet: 1 }, 'a.json'))).toBe(false);
});

test.each([
  ['is empty', '', 'damaged or cut short'],
  ['is cut short', JSON.stringify(FILE).slice(0, 50), 'damaged or cut short'],
  ['is a project', { septet: 1 }, 'not a file of answers'],
  ['is nested deeply', `${'['.repeat(50_000)}${']'.repeat(50_000)}`, 'not a file of answers'],
  ['is newer', { ...FILE, septetAnswers: 2 }, 'newer Septet'],
  ['is too large', ' '.repeat(2 ** 24 + 1), 'larger than 16 MB'],
  ['has too many answers', { ...FILE, answers: Array(50_001).fill(0) }, 'more than 50,000 answers'],
  ['has no name', { ...FILE, reviewer: ' ' }, 'reviewer is missing or not valid'],
  ['has a line break in its name', { ...FILE, reviewer: 'a\nb' }, 'reviewer is missing or not valid'],
  ['has a long comment', withAnswer({ text: 'x'.repeat(4001) }), 'answers[1].text is longer than its limit of 4,000'],
  ['proposes nothing', withAnswer({ stance: 'propose' }), 'answers[1].proposed is missing'],
  ['has no real date', withAnswer({ answered: '2027-02-30T09:00:00Z' }), 'answers[1].answered'],
])('a file that %s is refused with the cause', (_, contents, said) => {
  expect(() => readAnswers(named(contents))).toThrow(said);
});
