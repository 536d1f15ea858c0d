import type { Edit } from '../../schemas/edit';
import type { MatchFlow, Transition } from '../../schemas/match-flow';
import type { Project } from '../../schemas/project';
import { isEngineTransition, transitionKey } from '../engine/match-states';

type Ends = Pick<Transition, 'from' | 'to'>;
type Flowing = Pick<Project, 'matchFlow'>;

/** A flow that adds nothing to the engine's is removed, so the project no longer counts as using match states. */
function changed({ matchFlow }: Flowing, change: (flow: MatchFlow) => Partial<MatchFlow>): Edit {
  const before = matchFlow ?? { states: [], transitions: [] };
  const after = { ...before, ...change(before) };
  const transitions = after.transitions.filter((each) => each.requirements.length > 0 || !isEngineTransition(each));
  const isEmpty = after.states.length + transitions.length === 0;
  return { type: 'change-settings', change: { matchFlow: isEmpty ? null : { ...after, transitions } } };
}

export function addState(project: Flowing, name: string): Edit {
  return changed(project, ({ states }) => ({ states: [...new Set([...states, name])] }));
}

export function renameState(project: Flowing, old: string, name: string): Edit {
  const renamed = (state: string): string => (state === old ? name : state);
  return changed(project, ({ states, transitions }) => ({
    states: states.map(renamed),
    transitions: transitions.map((each) => ({ ...each, from: renamed(each.from), to: renamed(each.to) })),
  }));
}

/** Also removes the transitions into and out of the state. */
export function removeState(project: Flowing, name: string): Edit {
  return changed(project, ({ states, transitions }) => ({
    states: states.filter((state) => state !== name),
    transitions: transitions.filter(({ from, to }) => from !== name && to !== name),
  }));
}

/** Adds the transition if it is new, and replaces its cards with these. */
export function setTransition(project: Flowing, { from, to }: Ends, requirements: string[]): Edit {
  const matches = (each: Ends): boolean => each.from === from && each.to === to;
  return changed(project, ({ transitions }) => ({
    transitions: transitions.some(matches)
      ? transitions.map((each) => (matches(each) ? { ...each, requirements } : each))
      : [...transitions, { from, to, requirements }],
  }));
}

export function removeTransition(project: Flowing, ends: Ends): Edit {
  return changed(project, ({ transitions }) => ({
    transitions: transitions.filter((each) => transitionKey(each) !== transitionKey(ends)),
  }));
}
