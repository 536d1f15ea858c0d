import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { errorCodeOf } from '../../disk/disk-error';
import { readFile } from '../../disk/read-file';
import { saveFile } from '../../disk/save-file';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { PROJECT_EXTENSION } from '../../schemas/project';
import { defineCommand } from '../command';

const ATTRIBUTE = `*${PROJECT_EXTENSION} merge=septet`;

export const command = defineCommand({
  summary: 'setup-git.summary',
  operands: ['[DIR]'],
  options: {},
  async run({ t, operands, print }) {
    const [folder = '.'] = operands('[DIR]');
    const root = await git(folder, 'rev-parse', '--show-toplevel');
    // Full paths are needed because a graphical git client seldom has the terminal's PATH.
    const septet = [process.execPath, await realpath(process.argv[1] ?? '')].map(quoted).join(' ');
    await git(root, 'config', 'merge.septet.name', 'Septet projects, by id and by field');
    await git(root, 'config', 'merge.septet.driver', `${septet} merge %O %A %B --name %P --lang ${t.language}`);
    const isAdded = await addAttribute(join(root, '.gitattributes'));
    await print([t('setup-git.done', { root }), ...(isAdded ? [t('setup-git.commit')] : [])]);
    return 'fine';
  },
});

async function git(folder: string, ...argv: string[]): Promise<string> {
  try {
    return (await promisify(execFile)('git', ['-C', folder, ...argv])).stdout.replace(/\r?\n$/, '');
  } catch (error) {
    if (errorCodeOf(error) === 'ENOENT') throw new UserError(message('setup-git.no-git'));
    const [said = ''] = String(error instanceof Error && 'stderr' in error ? error.stderr : error).split('\n');
    throw new UserError(message('setup-git.failed', { folder, said }));
  }
}

/** Quotes a path for the POSIX shell that git runs drivers in, even on Windows. Git expands `%` first. */
function quoted(path: string): string {
  return `'${path.replaceAll("'", `'\\''`).replaceAll('%', '%%')}'`;
}

/** Appends bytes, so that the team's other lines stay exactly as they are in any encoding. */
async function addAttribute(path: string): Promise<boolean> {
  const before = Buffer.from(existsSync(path) ? await readFile(path) : []);
  const text = before.toString('latin1');
  if (text.split('\n').some((line) => line.trim() === ATTRIBUTE)) return false;
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const added = `${text === '' || text.endsWith('\n') ? '' : lineEnd}${ATTRIBUTE}${lineEnd}`;
  await saveFile(path, Buffer.concat([before, Buffer.from(added)]));
  return true;
}
