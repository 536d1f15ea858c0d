import { emptyProject } from '../../core/compare/compare-projects';
import { conflictDescriber } from '../../core/merge/describe-conflict';
import { mergeProjects } from '../../core/merge/merge-projects';
import { readFile } from '../../disk/read-file';
import { saveFile } from '../../disk/save-file';
import { writeProject } from '../../formats/project/write-project';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Side } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { defineCommand } from '../command';
import { projectIn } from '../load-project';

export const command = defineCommand({
  summary: 'merge.summary',
  operands: ['BASE', 'OURS', 'THEIRS', '[RESULT]'],
  options: {
    result: { short: 'o', takes: 'FILE', help: 'merge.option.result' },
    name: { takes: 'PATH', help: 'merge.option.name' },
    perforce: { help: 'merge.option.perforce' },
  },
  async run({ t, operand, operands, flag, option, note, print }) {
    const [result] = operands('[RESULT]');
    // Otherwise a driver line that ends in git's %P would write the result where git does not read it, and git would
    // commit only our side.
    if (flag('perforce') !== (result !== undefined)) throw new UserError(message('merge.four-files'));
    const [oursPath, theirsPath] = flag('perforce')
      ? [operand('THEIRS'), operand('OURS')]
      : [operand('OURS'), operand('THEIRS')];
    const name = option('name');
    const read = (bytes: Uint8Array, path: string, version: 'base' | Side): Project =>
      projectIn(bytes, name ? `${name} (${t(`merge.${version}`)})` : path, { note }).project;
    const ours = read(await readFile(oursPath), oursPath, 'ours');
    const theirs = read(await readFile(theirsPath), theirsPath, 'theirs');
    const baseBytes = await readFile(operand('BASE'));
    // Where both branches added the file, git gives an empty one as their ancestor.
    const base = baseBytes.length > 0 ? read(baseBytes, operand('BASE'), 'base') : undefined;
    const { project, conflicts, notes } = mergeProjects({ base: base ?? emptyProject(), ours, theirs });
    const target = option('result') ?? result ?? oursPath;
    await saveFile(target, writeProject(project));

    const describe = conflictDescriber(project, t);
    const lines = [...notes.map((each) => t(each)), ...conflicts.map((each) => describe(each).sentence)];
    const count = project.conflicts?.length ?? 0;
    await print(count > 0 ? [...lines, t('merge.settle-in-app', { name: name ?? target, count })] : lines);
    return conflicts.length > 0 ? 'failed' : 'fine';
  },
});
