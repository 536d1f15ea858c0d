import { expect, test } from 'vitest';
import { MIGRATIONS, migrate } from './migrate';
import { FORMAT_VERSION } from './project';

test('every older format version has its migration', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
});

test('a file goes through each step after its own version, in order', () => {
  const steps = [
    (file: object) => ({ ...file, first: true }),
    (file: object) => ({ ...file, sawFirst: 'first' in file }),
  ];
  expect(migrate({ septet: 1 }, 1, steps)).toEqual({ septet: 3, first: true, sawFirst: true });
  expect(migrate({ septet: 2 }, 2, steps)).toEqual({ septet: 3, sawFirst: false });
  expect(migrate({ septet: 3 }, 3, steps)).toEqual({ septet: 3 });
});
