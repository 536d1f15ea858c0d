import type { Edit } from '../../schemas/edit';
import { own } from '../../schemas/json';
import type { Project } from '../../schemas/project';
import { applyEdits } from './apply-edits';

/** A project with its undo and redo stacks. The nearest version comes last in each. */
export interface History {
  readonly project: Project;
  readonly past: readonly Project[];
  readonly future: readonly Project[];
}

/** Each step has its own index of the cards, so a larger project keeps fewer: 200 steps at 20,000 cards. */
const INDEXED_CARDS = 4_000_000;
const MIN_STEPS = 100;

export function historyOf(project: Project): History {
  return { project, past: [], future: [] };
}

/** Edits that change nothing make no step. Those that `continue` a gesture join its step. */
export function edited(history: History, edits: readonly Edit[], continues = false): History {
  const project = applyEdits(history.project, edits);
  if (project === history.project) return history;
  const steps = Math.max(MIN_STEPS, Math.floor(INDEXED_CARDS / (project.requirements.size + 1)));
  return { project, past: continues ? history.past : [...history.past, history.project].slice(-steps), future: [] };
}

export function undone(history: History): History {
  const { project, past, future } = history;
  const earlier = past.at(-1);
  return earlier
    ? { project: keepingNextId(earlier, project), past: past.slice(0, -1), future: [...future, project] }
    : history;
}

export function redone(history: History): History {
  const { project, past, future } = history;
  const later = future.at(-1);
  return later
    ? { project: keepingNextId(later, project), past: [...past, project], future: future.slice(0, -1) }
    : history;
}

/** The id of an undone card may already be in a ticket or an export, so it is never given again. */
function keepingNextId(restored: Project, { nextId }: Project): Project {
  return restored.nextId < nextId ? { ...restored, nextId } : restored;
}

/** Whether a project is this very version, or what undo or redo makes of it. */
export function isSameButForNextId(project: Project, version: Project): boolean {
  const keys = Object.keys({ ...project, ...version });
  return keys.every((key) => key === 'nextId' || own(project, key) === own(version, key));
}
