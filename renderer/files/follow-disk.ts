import { dequal } from 'dequal';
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

/** A look at the file in the middle of a save would take the window's own writing for someone else's. */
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

/** Brings `onDisk` up to date. A window with no edits of its own follows the file. Call it `inTurn`. */
export async function checkDisk(): Promise<void> {
  const { file, bytes, saved } = useFileStore.getState();
  if (!file || !saved) return;
  const onDisk = await lookAt(file, bytes);
  if (useFileStore.getState().file !== file) return;
  if (onDisk?.is !== 'changed') return useFileStore.setState({ onDisk });
  // Version control may rewrite a file's line ends and nothing else.
  if (writeProject(onDisk.project) === writeProject(saved)) {
    return useFileStore.setState({ bytes: onDisk.bytes, onDisk: undefined });
  }
  useFileStore.setState({ onDisk });
  commitDraft();
  if (currentProject() !== saved) return;
  changeOnDisk()?.settle(onDisk.project);
  notify(message('files.reloaded', { name: file.name }));
}

export interface ChangeOnDisk {
  /** What both the window and the file started from. */
  readonly base: Project;
  readonly theirs: Project;
  /** Shows `project` as the successor of `theirs`, so that the next save replaces the file unasked. */
  settle(project: Project): void;
}

/** Someone else's version of the open file, while this window has unsaved edits. */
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
