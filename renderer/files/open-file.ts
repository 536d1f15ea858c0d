import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import type { Message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { host } from '../host/host';
import type { StoredProject } from '../host/host-interface';
import { currentT } from '../store/preferences';
import { currentProject, loadProject, useProjectStore } from '../store/project';

/** What the file holds now, when that is not what this window last read or wrote. */
export type OnDisk =
  | { readonly is: 'changed'; readonly bytes: Uint8Array; readonly project: Project }
  | { readonly is: 'unreadable'; readonly bytes?: Uint8Array; readonly reason: Message }
  | { readonly is: 'missing' };

interface FileState {
  readonly file?: StoredProject;
  /** The project as it was last read or written or, with no file, as it began. */
  readonly saved?: Project;
  readonly bytes?: Uint8Array;
  readonly onDisk?: OnDisk;
}

export const useFileStore = create<FileState>(() => ({}));

export function isDirty(): boolean {
  const { saved, onDisk } = useFileStore.getState();
  return saved !== undefined && (currentProject() !== saved || (onDisk !== undefined && onDisk.is !== 'changed'));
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

/** Makes this the window's project and file. Refuses, changing nothing, a file that another window holds. */
export async function adopt(state: FileState, project = state.saved): Promise<void> {
  await host.projects.hold(state.file);
  useFileStore.setState(state, true);
  loadProject(project);
}

/** The name of the file or, until there is one, of the project. */
export function shownName(): string {
  return useFileStore.getState().file?.name ?? (currentProject().name.trim() || currentT()('files.untitled'));
}
