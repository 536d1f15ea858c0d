import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isUnplaced } from '../../core/project/classes';
import { existingIn, listFiles, saveFolder } from '../../disk/folder';
import { assertModuleName, moduleOf, skeletonOf } from '../../formats/write/cpp/skeleton-of';
import { skeletonUpdateOf } from '../../formats/write/cpp/skeleton-update';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { OutputFile } from '../../schemas/files';
import type { Project } from '../../schemas/project';
import type { CommandContext } from '../command';
import { scanFolder } from './scan-folder';

type Call = CommandContext<string, 'force' | 'module' | 'code'>;

const SKELETON_FILES = {
  extensions: ['h', 'hpp', 'cpp', 'csv'],
  skipFolders: ['Intermediate', 'node_modules', '.git'],
};

/** Writes the skeleton into a folder. Without `--force`, it writes only the classes that the code lacks. */
export async function exportSkeleton(project: Project, folder: string, call: Call): Promise<void> {
  const module = call.option('module') ?? moduleOf(project);
  assertModuleName(module);
  const code = call.option('code') ?? folder;
  const paths = existsSync(code) ? (await listFiles(code, SKELETON_FILES)).files : [];
  const hasCode = call.flag('code') || paths.some((path) => !/\.csv$/i.test(path));
  const isFresh = call.flag('force') || !hasCode;
  const files = isFresh ? skeletonOf(project, call.t, module) : await reportUpdate(project, code, paths, module, call);
  const existing = call.flag('force') ? [] : existingIn(folder, files);
  if (existing.length > 0) throw new UserError(message('code.would-replace', { folder, files: existing }));
  await saveFolder(folder, files);
  const unplaced = [...project.requirements.values()].filter((card) => isUnplaced(project, card)).length;
  if (isFresh || files.length > 0) call.note(message('code.skeleton-saved', { files: files.length, folder, unplaced }));
}

/** Prints the lines to add to the classes that exist, and returns the files of the others. */
async function reportUpdate(
  project: Project,
  folder: string,
  paths: readonly string[],
  module: string,
  call: Call,
): Promise<readonly OutputFile[]> {
  const { t, note } = call;
  const scan = await scanFolder(folder, call);
  const { files, additions, blocked } = skeletonUpdateOf(project, { scan, paths }, module, t);
  if (files.length + additions.length + blocked.length === 0)
    throw new UserError(message('code.add.nothing', { folder }));
  await call.printToTerminal(additions.flatMap(({ file, lines }) => [`// ==== ${join(folder, file)}`, ...lines, '']));
  for (const each of blocked) note(message('code.add.blocked', each));
  note(message('code.add.summary', { files: additions.length }));
  return files;
}
