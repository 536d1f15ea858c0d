import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { z } from 'zod';
import { findElectron, lacksLibraries } from './setup/electron-binary';
import { findChromium, hasDisplay, onPath } from './setup/system-programs';

const REPORT = '.cache/report.json';
const total = { passed: 0, failed: 0, skipped: 0 };
const failedSteps: string[] = [];

const vitestCounts = z
  .object({ numPassedTests: z.int(), numFailedTests: z.int(), numPendingTests: z.int() })
  .transform((n) => ({ passed: n.numPassedTests, failed: n.numFailedTests, skipped: n.numPendingTests }));
const playwrightCounts = z
  .object({ stats: z.object({ expected: z.int(), unexpected: z.int(), skipped: z.int() }) })
  .transform(({ stats }) => ({ passed: stats.expected, failed: stats.unexpected, skipped: stats.skipped }));

function fail(step: string, tests = 0): void {
  failedSteps.push(step);
  total.failed += Math.max(tests, 1);
}

/** Runs one step. A step that fails without any failed test counts as one failure. */
function run(step: string, command: string, counts?: z.ZodType<typeof total>): void {
  console.log(`\n▶ ${step}`);
  rmSync(REPORT, { force: true });
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT };
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env });
  const counted = existsSync(REPORT) ? counts?.parse(JSON.parse(readFileSync(REPORT, 'utf8'))) : undefined;
  total.passed += counted?.passed ?? 0;
  total.skipped += counted?.skipped ?? 0;
  if (status !== 0) fail(step, counted?.failed);
}

/** The hosts that the end-to-end tests can use here. Under CI, one that is missing is a failure. */
function usableHosts(): string[] {
  const electron = findElectron();
  const usable = {
    electron: electron && !lacksLibraries(electron) && (hasDisplay() || onPath('Xvfb')),
    chromium: findChromium(),
  };
  return Object.entries(usable).flatMap(([host, canRun]) => {
    if (canRun) return [host];
    console.log(`Skipping the tests that need ${host}: it cannot run here.`);
    if (process.env.CI) fail(`${host} is missing`);
    return [];
  });
}

const prepared = once(spawn('tsx scripts/setup/prepare-hosts.ts', { shell: true, stdio: 'inherit' }), 'exit');
run('Lint', 'npm run -s lint');
run('Types', 'npm run -s types');
run('Import direction', 'npm run -s imports');
run('Build', 'npm run -s build');
run('Unit tests', `vitest run --reporter=default --reporter=json --outputFile=${REPORT}`, vitestCounts);
await prepared;
const hosts = usableHosts();
if (hosts.length > 0) {
  process.env.SEPTET_TEST_HOST ??= hosts[0];
  const projects = hosts.map((host) => `--project=${host}`).join(' ');
  run('End-to-end tests', `playwright test --reporter=list,json ${projects}`, playwrightCounts);
}

console.log(failedSteps.length > 0 ? `\nFailed: ${failedSteps.join(', ')}` : '');
console.log(`${total.passed} passed, ${total.failed} failed${total.skipped > 0 ? `, ${total.skipped} skipped` : ''}`);
process.exitCode = total.failed > 0 ? 1 : 0;
