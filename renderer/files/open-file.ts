import { dequal } from 'dequal';
import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { isSameButForNextId } from '../../core/edits/history';
import { queue } from '../../core/queue';
import { readProject } from '../../formats/project/read-project';
import { writeProject } from '../../formats/project/write-project';
import { type Message, message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Project } from '../../schemas/project';
import { host } from '../host/host';
import type { StoredProject } from '../host/host-interface';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject, loadProject, reloadProject, useProjectStore } from '../store/project';
import { commitDraft } from '../ui/use-draft';

/** The state of the file on disk, when it differs from what this window last read or wrote. */
type OnDisk =
  | { readonly is: 'changed'; readonly bytes: Uint8Array; readonly project: Project }
  | { readonly is: 'unreadable'; readonly bytes?: Uint8Array; readonly reason: Message }
  | { readonly is: 'missing' };

interface FileState {
  readonly file?: StoredProject;
  /** The project as it was last read or written. Without a file, this is the project's initial state. */
  readonly saved?: Project;
  readonly bytes?: Uint8Array;
  readonly onDisk?: OnDisk;
}

export const useFileStore = create<FileState>(() => ({}));

export function isDirty(): boolean {
  const { saved, onDisk } = useFileStore.getState();
  return (
    saved !== undefined &&
    (!isSameButForNextId(currentProject(), saved) || (onDisk !== undefined && onDisk.is !== 'changed'))
  );
}

export function onFileChange(listener: () => void): () => void {
  const stops = [useProjectStore.subscribe(listener), useFileStore.subscribe(listener)];
  return () => {
    for (const stop of stops) stop();
  };
}

export function useOpenFile(): { name?: string; dirty: boolean } {
  return { name: useFileStore(({ file }) => file?.name), dirty: useSyncExternalStore(onFileChange, isDirty) };
}

/** Sets the window's file and project. If another window has the file open, it throws and changes nothing. */
export async function setOpenFile(state: FileState, project = state.saved): Promise<void> {
  await host.projects.hold(state.file);
  useFileStore.setState(state, true);
  loadProject(project);
}

/** Returns the file's name, or the project's name if it has no file yet. */
export function displayName(): string {
  return useFileStore.getState().file?.name ?? (currentProject().name.trim() || currentT()('files.untitled'));
}

/** Reads and saves are queued, because a read during a save would mistake that save for an outside change. */
export const inFileQueue = queue();

async function readDiskChange(file: StoredProject, known: Uint8Array | undefined): Promise<OnDisk | undefined> {
  let bytes: Uint8Array | undefined;
  try {
    bytes = await file.read();
    return dequal(bytes, known) ? undefined : { is: 'changed', bytes, project: readProject(bytes, file.name).project };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return error.reason.id === 'disk.missing' ? { is: 'missing' } : { is: 'unreadable', bytes, reason: error.reason };
  }
}

/** Updates `onDisk`, and reloads a changed file if the window has no unsaved edits. Call it in the file queue. */
export async function checkDisk(): Promise<void> {
  const { file, bytes, saved } = useFileStore.getState();
  if (!file || !saved) return;
  const onDisk = await readDiskChange(file, bytes);
  if (useFileStore.getState().file !== file) return;
  if (onDisk?.is !== 'changed') return useFileStore.setState({ onDisk });
  // Version control may change only the file's line endings, and restored work may have been saved just before a kill.
  const text = writeProject(onDisk.project);
  const same = [...new Set([saved, currentProject()])].find((version) => writeProject(version) === text);
  if (same) return useFileStore.setState({ saved: same, bytes: onDisk.bytes, onDisk: undefined });
  useFileStore.setState({ onDisk });
  commitDraft();
  if (!isSameButForNextId(currentProject(), saved)) return;
  changeOnDisk()?.resolve(onDisk.project);
  notify(message('files.reloaded', { name: file.name }));
}

export interface ChangeOnDisk {
  /** The common ancestor of the window's version and the file's version. */
  readonly base: Project;
  readonly theirs: Project;
  /** Loads `project` and marks `theirs` as seen, so that the next save overwrites the file without asking. */
  resolve(project: Project): void;
}

/** Returns the outside change to the open file that conflicts with this window's unsaved edits, if there is one. */
export function changeOnDisk(): ChangeOnDisk | undefined {
  const { file, saved, onDisk } = useFileStore.getState();
  if (!saved || onDisk?.is !== 'changed') return undefined;
  return {
    base: saved,
    theirs: onDisk.project,
    resolve(project) {
      if (useFileStore.getState().file !== file) return;
      useFileStore.setState({ saved: onDisk.project, bytes: onDisk.bytes, onDisk: undefined });
      reloadProject(project);
      void inFileQueue(checkDisk);
    },
  };
}
