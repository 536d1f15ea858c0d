import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { startVirtualDisplay } from '../scripts/setup/system-programs';
import { benchBlueprints } from './blueprints';
import { benchCommands } from './commands';
import { benchEditor } from './editor';
import { benchGuessing } from './guessing';
import { benchRelease } from './release';
import { benchStart } from './start';

/** `npm run bench [-- PART…]` prints its results as Markdown. Each ratio compares two figures of the same run. */
const PARTS = new Map([
  ['editor', benchEditor],
  ['commands', benchCommands],
  ['release', benchRelease],
  ['blueprints', benchBlueprints],
  ['start', benchStart],
  ['guessing', benchGuessing],
]);

const asked = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'septet-bench-'));
const stopDisplay = await startVirtualDisplay();
try {
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`,
  );
  for (const name of asked.length > 0 ? asked : PARTS.keys()) {
    const part = PARTS.get(name);
    if (!part) throw new Error(`There is no part "${name}". The parts are ${[...PARTS.keys()].join(', ')}.`);
    await part(folder);
  }
} finally {
  stopDisplay();
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}
