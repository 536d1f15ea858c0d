import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { sampleProject } from '../tests/samples/sample-project';
import { compared, printTable, runNode, SEPTET, saveIn } from './harness';

/** Version 0.1.0. */
const RELEASE = 'c59f010';

/** Builds the release's command line with the packages that it was released with, and returns its entry. */
function buildRelease(folder: string): string {
  const cwd = join(folder, 'release');
  execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', '.', cwd]);
  execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd });
  execSync('npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund', { cwd, stdio: 'pipe' });
  execSync('npx vite build --config cli.vite.config.ts', { cwd, stdio: 'pipe' });
  return join(cwd, SEPTET);
}

export async function benchRelease(folder: string): Promise<void> {
  if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`]).status !== 0) {
    console.log(`\nThe comparison with the release is left out, because this checkout lacks commit ${RELEASE}.`);
    return;
  }
  const released = buildRelease(folder);
  const project = saveIn(folder, 'against-release', sampleProject(20_000));
  const check = (septet: string) => () => runNode([septet, 'check', project]).ms;
  const row = await compared('`check` at 20,000 cards, against the release', 3, check(SEPTET), check(released), 0.5);
  printTable(['ms', 'Septet', 'release', 'ratio'], [row]);
}
