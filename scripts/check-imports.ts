import { readFileSync } from 'node:fs';
import { listFiles } from '../disk/folder';
import { importCircles, importErrors, LAYERS } from './import-rules';

const { files } = await listFiles('.', {
  extensions: ['ts', 'tsx'],
  skipFolders: ['node_modules', '.git', 'fixtures'],
});
const sources = new Map(
  files.filter((path) => !/\.test\.tsx?$/.test(path)).map((path) => [path, readFileSync(path, 'utf8')]),
);
const inLayers = [...sources].filter(([path]) => Object.keys(LAYERS).some((layer) => path.startsWith(`${layer}/`)));
const errors = [...inLayers.flatMap(([path, source]) => importErrors(path, source)), ...importCircles(sources)];

console.log(errors.join('\n') || 'Every import points the right way, and none forms a circle.');
process.exitCode = errors.length > 0 ? 1 : 0;
