import type { Edit } from '../../schemas/edit';
import type { MatchFlow, Transition } from '../../schemas/game';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { lineageOf } from '../project/hierarchy';
import { gameModeOf, isOneMode } from '../project/roster';
import { isEngineTransition, transitionKey } from '../unreal/match-states';

type TransitionEnds = Pick<Transition, 'from' | 'to'>;

/** A match flow and where it is stored: on a GameMode, or with no `classId` on the project. */
export interface StoredFlow {
  readonly classId?: string;
  readonly matchFlow?: MatchFlow;
}

/** Where a GameMode's flow is, or will be once it has one. A map that names no GameMode has nowhere to keep one. */
export function storedFlowOf(project: Project, mode: ProjectClass | undefined): StoredFlow | undefined {
  const owner = mode && lineageOf(project, mode).find(({ matchFlow }) => matchFlow);
  if (owner) return { classId: owner.id, matchFlow: owner.matchFlow };
  const usesProjectFlow = mode === gameModeOf(project) && (!mode || isOneMode(project) || project.matchFlow);
  return usesProjectFlow ? { matchFlow: project.matchFlow } : mode && { classId: mode.id };
}

/** A flow that adds nothing to the engine's is removed, so the project no longer counts as using match states. */
function changeMatchFlow({ classId, matchFlow }: StoredFlow, change: (flow: MatchFlow) => Partial<MatchFlow>): Edit {
  const before = matchFlow ?? { states: [], transitions: [] };
  const after = { ...before, ...change(before) };
  const transitions = after.transitions.filter((each) => each.requirements.length > 0 || !isEngineTransition(each));
  const isEmpty = after.states.length + transitions.length === 0;
  const changed = { matchFlow: isEmpty ? null : { ...after, transitions } };
  return classId === undefined
    ? { type: 'change-settings', change: changed }
    : { type: 'change-class', change: { id: classId, ...changed } };
}

export function addState(stored: StoredFlow, name: string): Edit {
  return changeMatchFlow(stored, ({ states }) => ({ states: [...new Set([...states, name])] }));
}

export function renameState(stored: StoredFlow, old: string, name: string): Edit {
  const renamed = (state: string): string => (state === old ? name : state);
  return changeMatchFlow(stored, ({ states, transitions }) => ({
    states: [...new Set(states.map(renamed))],
    transitions: transitions.map((each) => ({ ...each, from: renamed(each.from), to: renamed(each.to) })),
  }));
}

/** Also removes the transitions into and out of the state. */
export function removeState(stored: StoredFlow, name: string): Edit {
  return changeMatchFlow(stored, ({ states, transitions }) => ({
    states: states.filter((state) => state !== name),
    transitions: transitions.filter(({ from, to }) => from !== name && to !== name),
  }));
}

/** Adds the transition if it is new, and replaces its cards with these. */
export function setTransition(stored: StoredFlow, { from, to }: TransitionEnds, requirements: string[]): Edit {
  const matches = (each: TransitionEnds): boolean => each.from === from && each.to === to;
  return changeMatchFlow(stored, ({ transitions }) => ({
    transitions: transitions.some(matches)
      ? transitions.map((each) => (matches(each) ? { ...each, requirements } : each))
      : [...transitions, { from, to, requirements }],
  }));
}

export function removeTransition(stored: StoredFlow, ends: TransitionEnds): Edit {
  return changeMatchFlow(stored, ({ transitions }) => ({
    transitions: transitions.filter((each) => transitionKey(each) !== transitionKey(ends)),
  }));
}
