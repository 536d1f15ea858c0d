import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sentencesOf, statementsOf } from './sentences';

test.each([
  ['Respawn takes 2.5 s.', 'Then the timer runs.'],
  ['Pickups (e.g. Ammo. Health) glow, i.e. Players see them.'],
  ['Press E.', 'The door opens!', 'Does it close?'],
  ['Max. 16 players at Lv. 3 vs. Bots.'],
  ['Show "You died. Try again" on screen.', 'Fade out.'],
  ['the player dies.', 'then the camera follows a teammate'],
  ['击杀得1.5分；', '助攻得分（减半。向下取整）。', '先到50分获胜'],
])('sentences end where a reader would stop: %s', (...sentences) => {
  const text = sentences.join(' ');
  expect(sentencesOf(text).map((range) => text.slice(...range))).toEqual(sentences);
});

test('a sentence that refers to the one before stays with it', () => {
  const text = 'A shield absorbs damage. It breaks at zero. Items drop on death.';
  expect(statementsOf(text).map((range) => text.slice(...range))).toEqual([
    'A shield absorbs damage. It breaks at zero.',
    'Items drop on death.',
  ]);
});

test('no word is lost or said twice', () => {
  const text = fc
    .array(fc.constantFrom('It', 'a', 'B', '. ', '。', ' ', '(', ')', '"', '\n', '2', 'x'.repeat(900)))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (whole) => {
      const parts = statementsOf(whole).map((range) => whole.slice(...range));
      expect(parts.join('').replace(/\s/g, '')).toBe(whole.replace(/\s/g, ''));
    }),
    { seed: 1, numRuns: 500 },
  );
});
