import { create } from 'zustand';
import { edited, type History, historyOf, redone, undone } from '../../core/edits/history';
import { keepingDefaultClasses } from '../../core/edits/new-map';
import { newProject } from '../../core/project/new-project';
import { type Message, message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { dismissProjectNotices, type Notice, notify, withdrawNotice } from './notices';
import { clearSelection, type Selection, selectWithin, useSelection } from './selection';

interface ProjectState extends History {
  /** While no project is open, `project` is an empty placeholder, so that components do not fail while they unmount. */
  readonly isOpen: boolean;
  /** Counts the projects that this window has held. */
  readonly opening: number;
  /** Counts the times that a project was replaced by another version of itself. */
  readonly reloads: number;

  readonly gesture?: object;
}

const EMPTY = historyOf(newProject(''));
const NO_GESTURE = { gesture: undefined };

export const useProjectStore = create<ProjectState>(() => ({ ...EMPTY, isOpen: false, opening: 0, reloads: 0 }));
const { getState, setState } = useProjectStore;

/** What was selected when each version in the history was left. Undo and redo select it again. */
const selectionIn = new WeakMap<Project, Selection>();

/** Moves to another version of the project. `restored` is the entry of the history that it comes from, if any. */
function moveTo(state: Partial<ProjectState>, restored?: Project): void {
  selectionIn.set(currentProject(), useSelection.getState());
  setState(state);
  selectWithin(currentProject(), restored && selectionIn.get(restored));
}

export const currentProject = (): Project => getState().project;
export const hasProject = (): boolean => getState().isOpen;

/** The project, or a part of it. A selector returns something that the project holds, or a plain value. */
export function useProject(): Project;
export function useProject<Part>(select: (project: Project) => Part): Part;
export function useProject(select = (project: Project): unknown => project): unknown {
  return useProjectStore(({ project }) => select(project));
}

/** Shows a project with a fresh history, or the welcome screen. Unlike `startProject`, it does not ask to save. */
export function loadProject(project: Project | undefined): void {
  const history = project ? historyOf(project) : EMPTY;
  clearSelection();
  dismissProjectNotices();
  setState({ ...history, ...NO_GESTURE, isOpen: project !== undefined, opening: getState().opening + 1 });
}

/** Shows another version of the open project, with a fresh history. Views, dialogs and the selection stay. */
export function reloadProject(project: Project): void {
  moveTo({ ...historyOf(project), ...NO_GESTURE, reloads: getState().reloads + 1 });
}

/**
 * One call is one undo step. Calls in a row with the same `gesture`, any object, are one step together.
 * Returns false if the edits do not fit the project: then nothing has changed, and a notice says why.
 */
export function edit(what: Edit | readonly Edit[], gesture?: object): boolean {
  const state = getState();
  return editFrom(state, [what].flat(), gesture, gesture !== undefined && gesture === state.gesture);
}

/** Does a gesture again from its start, with another edit. The window draws only the result. */
export function redoGesture(what: Edit, gesture: object): boolean {
  const state = getState();
  return editFrom(state.gesture === gesture ? { ...undone(state), future: [] } : state, [what], gesture, false);
}

function editFrom(start: History, edits: readonly Edit[], gesture: object | undefined, continues: boolean): boolean {
  if (!hasProject()) return false;
  try {
    const { project, past, future } = edited(start, keepingDefaultClasses(start.project, edits), continues);
    // A gesture that is back at its start has no step of its own.
    if (project !== currentProject())
      moveTo({ project, past, future, gesture: project === start.project ? undefined : gesture });
    return true;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    notify(error.reason, { tone: 'error' });
    return false;
  }
}

/** Undoes what a gesture did, if it was the last thing done, and leaves nothing to redo. */
export function abandon(gesture: object): void {
  if (getState().gesture === gesture) moveTo({ ...undone(getState()), ...NO_GESTURE, future: [] });
}

export const undo = (): void => moveTo({ ...undone(getState()), ...NO_GESTURE }, getState().past.at(-1));
export const redo = (): void => moveTo({ ...redone(getState()), ...NO_GESTURE }, getState().future.at(-1));

/**
 * Reports the latest undo step in a notice, which is withdrawn if that step is undone. With `reverse`, the notice
 * offers Undo for that step alone: once other steps have followed, it applies those edits and keeps the rest.
 */
export function notifyOfStep(text: Message, reverse?: (project: Project) => readonly Edit[]): void {
  const step = getState().past.at(-1);
  const action: Notice['action'] = reverse && {
    label: message('app.undo'),
    perform: () => (getState().past.at(-1) === step ? undo() : edit(reverse(currentProject()))),
  };
  notify(text, { action });
  const stop = useProjectStore.subscribe(({ past }) => {
    if (step && past.includes(step)) return;
    withdrawNotice(text);
    stop();
  });
}

/** Calls the listener when the window opens or closes a project, so that a view can reset its state. */
export function onOpening(listener: () => void): void {
  useProjectStore.subscribe(({ opening }, before) => {
    if (opening !== before.opening) listener();
  });
}
