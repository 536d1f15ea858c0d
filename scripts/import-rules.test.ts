import { expect, test } from 'vitest';
import { importCircles, importErrors } from './import-rules';

test.each([
  ['core/a.ts', "import { b } from '../formats/b'", 'core may not import formats'],
  ['schemas/a.ts', "import type { B } from '../messages/b'", 'schemas may not import messages'],
  ['renderer/x/a.tsx', "// 中文\nconst b = () => import('../../disk/b')", 'renderer may not import disk'],
  ['cli/a.ts', "export * from '../electron/b'", 'cli may not import electron'],
  ['core/a.ts', "import '../tests/samples/b'", 'core may not import tests'],
  ['formats/a.ts', "import { readFile } from 'fs/promises'", 'formats runs without Node'],
  ['renderer/a.ts', "import { ipcRenderer } from 'electron'", 'renderer runs without Electron'],
  ['core/a.ts', "import { create } from 'zustand'", 'core has no user interface'],
  ['core/simulate/a.ts', "import { b } from '../analysis/b'", 'do not import each other'],
  ['core/rules/x/a.ts', "import { b } from '../../simulate/b'", 'do not import each other'],
  ['core/rules/a.ts', "import type { B } from '../analysis/b'", 'core/rules may not import core/analysis'],
  ['core/a.ts', "import { b } from './unreal/b'", 'may not import core/unreal'],
  ['core/new/a.ts', "import { b } from '../unreal/b'", 'core/new has no place in the order'],
])('%s may not say %s', (path, source, error) => {
  expect(importErrors(path, source)).toEqual([expect.stringContaining(error)]);
});

test('imports that point upward, and words that only look like imports, are fine', () => {
  const source = `import { z } from 'zod'; import '../core/b'; import './c'; const text = "import 'node:fs'";`;
  expect(importErrors('formats/a.ts', source)).toEqual([]);
});

test('a circle of imports is found even if it is closed by a type, and a diamond is not one', () => {
  const sources = new Map([
    ['cli/a.ts', "import './b'; import './c';"],
    ['cli/b.ts', "import './c';"],
    ['cli/c.tsx', ''],
  ]);
  expect(importCircles(sources)).toEqual([]);
  sources.set('cli/c.tsx', "import type { B } from './b';");
  expect(importCircles(sources)).toEqual(['These files import each other: cli/b.ts → cli/c.tsx → cli/b.ts.']);
});
