import { readFileSync } from 'node:fs';
import { listFiles } from '../disk/list-files';
import { importFaults, LAYERS } from './import-faults';

const sources = await listFiles('.', { extensions: ['ts', 'tsx'], skipFolders: ['node_modules', '.git', 'fixtures'] });
const faults = sources.files
  .filter((path) => Object.keys(LAYERS).some((layer) => path.startsWith(`${layer}/`)) && !/\.test\.tsx?$/.test(path))
  .flatMap((path) => importFaults(path, readFileSync(path, 'utf8')));

console.log(faults.join('\n') || 'Every import points the right way.');
process.exitCode = faults.length > 0 ? 1 : 0;
