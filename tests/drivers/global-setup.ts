import { execFileSync } from 'node:child_process';
import { startVirtualDisplay } from '../../scripts/setup/display';

/** Builds what has changed, and gives Electron a screen. Playwright calls the result when the run is over. */
export default function globalSetup(): Promise<() => void> {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
  return startVirtualDisplay();
}
