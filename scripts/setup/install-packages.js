// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const { packages } = read('package-lock.json');
const isInstalled = (folder) => read(`${folder}/package.json`).version === packages[folder].version;

if (!Object.keys(packages[''].devDependencies).every((name) => isInstalled(`node_modules/${name}`))) {
  console.error('Installing packages…');
  // No package needs its install script, and the caller builds what it needs.
  // An npm that calls this passes on its own settings, such as `--global`.
  const command =
    'npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund --loglevel=error';
  process.exit(spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1);
}
