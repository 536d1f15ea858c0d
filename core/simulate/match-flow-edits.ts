import type { Edit } from '../../schemas/edit';
import type { MatchFlow, Transition } from '../../schemas/game';
import type { Project } from '../../schemas/project';
import { isEngineTransition, transitionKey } from '../unreal/match-states';

type TransitionEnds = Pick<Transition, 'from' | 'to'>;
type WithMatchFlow = Pick<Project, 'matchFlow'>;

/** A flow that adds nothing to the engine's is removed, so the project no longer counts as using match states. */
function changeMatchFlow({ matchFlow }: WithMatchFlow, change: (flow: MatchFlow) => Partial<MatchFlow>): Edit {
  const before = matchFlow ?? { states: [], transitions: [] };
  const after = { ...before, ...change(before) };
  const transitions = after.transitions.filter((each) => each.requirements.length > 0 || !isEngineTransition(each));
  const isEmpty = after.states.length + transitions.length === 0;
  return { type: 'change-settings', change: { matchFlow: isEmpty ? null : { ...after, transitions } } };
}

export function addState(project: WithMatchFlow, name: string): Edit {
  return changeMatchFlow(project, ({ states }) => ({ states: [...new Set([...states, name])] }));
}

export function renameState(project: WithMatchFlow, old: string, name: string): Edit {
  const renamed = (state: string): string => (state === old ? name : state);
  return changeMatchFlow(project, ({ states, transitions }) => ({
    states: [...new Set(states.map(renamed))],
    transitions: transitions.map((each) => ({ ...each, from: renamed(each.from), to: renamed(each.to) })),
  }));
}

/** Also removes the transitions into and out of the state. */
export function removeState(project: WithMatchFlow, name: string): Edit {
  return changeMatchFlow(project, ({ states, transitions }) => ({
    states: states.filter((state) => state !== name),
    transitions: transitions.filter(({ from, to }) => from !== name && to !== name),
  }));
}

/** Adds the transition if it is new, and replaces its cards with these. */
export function setTransition(project: WithMatchFlow, { from, to }: TransitionEnds, requirements: string[]): Edit {
  const matches = (each: TransitionEnds): boolean => each.from === from && each.to === to;
  return changeMatchFlow(project, ({ transitions }) => ({
    transitions: transitions.some(matches)
      ? transitions.map((each) => (matches(each) ? { ...each, requirements } : each))
      : [...transitions, { from, to, requirements }],
  }));
}

export function removeTransition(project: WithMatchFlow, ends: TransitionEnds): Edit {
  return changeMatchFlow(project, ({ transitions }) => ({
    transitions: transitions.filter((each) => transitionKey(each) !== transitionKey(ends)),
  }));
}
