import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { isSameButForNextId } from '../../core/edits/history';
import type { Message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { host } from '../host/host';
import type { StoredProject } from '../host/host-interface';
import { currentT } from '../store/preferences';
import { currentProject, loadProject, useProjectStore } from '../store/project';

/** The state of the file on disk, when it differs from what this window last read or wrote. */
export type OnDisk =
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
export async function adopt(state: FileState, project = state.saved): Promise<void> {
  await host.projects.hold(state.file);
  useFileStore.setState(state, true);
  loadProject(project);
}

/** Returns the file's name, or the project's name if it has no file yet. */
export function shownName(): string {
  return useFileStore.getState().file?.name ?? (currentProject().name.trim() || currentT()('files.untitled'));
}
