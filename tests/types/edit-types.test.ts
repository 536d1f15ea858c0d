import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** The compiler's complaint about `undefined` in a field that `null` clears. */
const UNDEFINED_FOR_NULL = /Type '(.* \| )?undefined' is not assignable to type '.* \| null'\.$/m;

// Only `exactOptionalPropertyTypes` tells `undefined` from a missing field, and it is too strict for the other code.
test('no edit clears a field with undefined', () => {
  const { stdout } = spawnSync('npx tsc -p tests/types --pretty false', { shell: true, encoding: 'utf8' });
  const files = stdout
    .split(/^(?=\S)/m)
    .filter((diagnostic) => UNDEFINED_FOR_NULL.test(diagnostic))
    .map((diagnostic) => diagnostic.split('(')[0]);
  expect(files).toEqual(Array(2).fill('tests/types/clears-with-undefined.ts'));
});
