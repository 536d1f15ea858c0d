import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSentence } from './split-sentence';

test.each([
  ['Each kill adds a point; the HUD shows the time left', ['Each kill adds a point', 'The HUD shows the time left']],
  ['Health regenerates slowly and is shown as a bar', ['Health regenerates slowly', 'Health is shown as a bar']],
  [
    'When the timer ends, the leading team wins and a banner appears',
    ['When the timer ends, the leading team wins', 'When the timer ends, a banner appears'],
  ],
  ['击杀数实时累计，并显示在计分板上', ['击杀数实时累计', '击杀数显示在计分板上']],
  ['玩家死亡后，5秒内复活，同时弹出死亡界面', ['玩家死亡后，5秒内复活', '玩家死亡后，弹出死亡界面']],
])('each part of "%s" reads alone', (text, parts) => {
  expect(splitSentence(text)).toEqual(parts);
});

test.each([
  'Kills, deaths, and assists',
  'The player can run and jump',
  'When the flag is home and the carrier is alive, the team scores',
  'Respawn after a delay (5 s in casual; 10 s in ranked)',
  'The higher score wins; otherwise it is a draw',
  '分高者获胜；否则平局',
])('"%s" stays whole', (text) => {
  expect(splitSentence(text)).toEqual([text]);
});

test('no part is ever blank', () => {
  const pieces = fc.constantFrom('; ', ', and ', 'the door opens', 'When hit, ', '，并', '显示比分', '   ', '(', ')');
  const sentences = fc.array(pieces, { maxLength: 8 }).map((each) => each.join(''));
  fc.assert(
    fc.property(sentences, (text) => {
      const parts = splitSentence(text);
      return parts.length === 1 ? parts[0] === text : parts.every((part) => part.trim() !== '');
    }),
    { seed: 4, numRuns: 500 },
  );
});
