import { expect, test } from 'vitest';
import { importFaults } from './import-faults';

test.each([
  ['core/a.ts', "import { b } from '../formats/b'", 'core may not import formats'],
  ['schemas/a.ts', "import type { B } from '../messages/b'", 'schemas may not import messages'],
  ['renderer/x/a.tsx', "// 中文\nconst b = () => import('../../disk/b')", 'renderer may not import disk'],
  ['cli/a.ts', "export * from '../electron/b'", 'cli may not import electron'],
  ['core/a.ts', "import '../tests/samples/b'", 'core may not import tests'],
  ['formats/a.ts', "import { readFile } from 'fs/promises'", 'formats runs without Node'],
  ['renderer/a.ts', "import { ipcRenderer } from 'electron'", 'renderer runs without Electron'],
  ['core/a.ts', "import { create } from 'zustand'", 'core has no user interface'],
  ['core/simulate/a.ts', "import { b } from '../judge/b'", 'do not import each other'],
  ['core/rules/x/a.ts', "import { b } from '../../simulate/b'", 'do not import each other'],
])('%s may not say %s', (path, source, fault) => {
  expect(importFaults(path, source)).toEqual([expect.stringContaining(fault)]);
});

test('imports that point upward, and words that only look like imports, are fine', () => {
  const source = `import { z } from 'zod'; import '../core/b'; import './c'; const text = "import 'node:fs'";`;
  expect(importFaults('formats/a.ts', source)).toEqual([]);
});
