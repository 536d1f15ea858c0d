import { expect, test } from 'vitest';
import { lru } from './memoize';

test('a long history keeps no old results, and what is still asked for is never computed again', () => {
  const copyOf = lru((key: { step: number }) => ({ ...key }));
  const [compared, old] = [{ step: -1 }, { step: 0 }];
  const [ofCompared, ofOld] = [copyOf(compared), copyOf(old)];
  for (let step = 1; step < 200; step++) {
    copyOf({ step });
    expect(copyOf(compared)).toBe(ofCompared);
  }
  expect(copyOf(old)).not.toBe(ofOld);
  expect(copyOf(old)).toEqual(ofOld);
});
