import { execFileSync } from 'node:child_process';

/** Builds what has changed. */
export default function globalSetup(): void {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
}
