import { dequal } from 'dequal';
import { isSameButForNextId } from '../../core/edits/history';
import { takingTurns } from '../../core/taking-turns';
import { readProject } from '../../formats/project/read-project';
import { writeProject } from '../../formats/project/write-project';
import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { StoredProject } from '../host/host-interface';
import { notify } from '../store/notices';
import { currentProject, loadProject } from '../store/project';
import { commitDraft } from '../ui/use-draft';
import { type OnDisk, useFileStore } from './open-file';

/** Reads and saves are queued, because a read during a save would mistake that save for an outside change. */
export const inTurn = takingTurns();

async function lookAt(file: StoredProject, known: Uint8Array | undefined): Promise<OnDisk | undefined> {
  let bytes: Uint8Array | undefined;
  try {
    bytes = await file.read();
    return dequal(bytes, known) ? undefined : { is: 'changed', bytes, project: readProject(bytes, file.name).project };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.reason.id === 'disk.missing' ? { is: 'missing' } : { is: 'unreadable', bytes, reason: error.reason };
  }
}

/** Updates `onDisk`, and reloads a changed file if the window has no unsaved edits. Call it in the file queue. */
export async function checkDisk(): Promise<void> {
  const { file, bytes, saved } = useFileStore.getState();
  if (!file || !saved) return;
  const onDisk = await lookAt(file, bytes);
  if (useFileStore.getState().file !== file) return;
  if (onDisk?.is !== 'changed') return useFileStore.setState({ onDisk });
  // Version control may change only the file's line endings.
  if (writeProject(onDisk.project) === writeProject(saved)) {
    return useFileStore.setState({ bytes: onDisk.bytes, onDisk: undefined });
  }
  useFileStore.setState({ onDisk });
  commitDraft();
  if (!isSameButForNextId(currentProject(), saved)) return;
  changeOnDisk()?.settle(onDisk.project);
  notify(message('files.reloaded', { name: file.name }));
}

export interface ChangeOnDisk {
  /** The common ancestor of the window's version and the file's version. */
  readonly base: Project;
  readonly theirs: Project;
  /** Loads `project` and marks `theirs` as seen, so that the next save overwrites the file without asking. */
  settle(project: Project): void;
}

/** Returns the outside change to the open file that conflicts with this window's unsaved edits, if there is one. */
export function changeOnDisk(): ChangeOnDisk | undefined {
  const { file, saved, onDisk } = useFileStore.getState();
  if (!saved || onDisk?.is !== 'changed') return undefined;
  return {
    base: saved,
    theirs: onDisk.project,
    settle(project) {
      if (useFileStore.getState().file !== file) return;
      useFileStore.setState({ saved: onDisk.project, bytes: onDisk.bytes, onDisk: undefined });
      loadProject(project);
      void inTurn(checkDisk);
    },
  };
}
