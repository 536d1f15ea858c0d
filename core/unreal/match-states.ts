import type { Transition } from '../../schemas/game';
import type { Project } from '../../schemas/project';

const MATCH_STATES = [
  'EnteringMap',
  'WaitingToStart',
  'InProgress',
  'WaitingPostMatch',
  'LeavingMap',
  'Aborted',
] as const;
export type MatchState = (typeof MATCH_STATES)[number];

export interface FlowTransition extends Transition {
  /** The engine's functions that take it. A transition of the game's own has none. */
  readonly calls: readonly string[];
}

/** `AbortMatch` leads to Aborted from any state; the one from InProgress stands for them all. */
const ENGINE_TRANSITIONS: readonly { from: MatchState; to: MatchState; calls: string[] }[] = [
  { from: 'EnteringMap', to: 'WaitingToStart', calls: ['StartPlay'] },
  { from: 'WaitingToStart', to: 'InProgress', calls: ['ReadyToStartMatch', 'StartMatch'] },
  { from: 'InProgress', to: 'WaitingPostMatch', calls: ['ReadyToEndMatch', 'EndMatch'] },
  { from: 'WaitingPostMatch', to: 'LeavingMap', calls: ['ServerTravel'] },
  { from: 'InProgress', to: 'Aborted', calls: ['AbortMatch'] },
];

export function isEngineState(state: string): state is MatchState {
  return MATCH_STATES.some((each) => each === state);
}

export function isEngineTransition({ from, to }: Pick<Transition, 'from' | 'to'>): boolean {
  return ENGINE_TRANSITIONS.some((each) => each.from === from && each.to === to);
}

/** The project adds a state or a transition, or attaches a card to one. */
export function usesMatchStates(matchFlow: Project['matchFlow']): boolean {
  return matchFlow !== undefined && matchFlow.states.length + matchFlow.transitions.length > 0;
}

export function transitionKey({ from, to }: Pick<Transition, 'from' | 'to'>): string {
  return JSON.stringify([from, to]);
}

/** The engine's states and transitions with the game's own, and on each transition the cards that still exist. */
export function matchFlowOf({ matchFlow, requirements }: Pick<Project, 'matchFlow' | 'requirements'>): {
  states: string[];
  transitions: FlowTransition[];
} {
  const transitions = new Map<string, FlowTransition>(
    ENGINE_TRANSITIONS.map((each) => [transitionKey(each), { ...each, requirements: [] }]),
  );
  for (const own of matchFlow?.transitions ?? []) {
    const known = transitions.get(transitionKey(own));
    const cards = new Set([...(known?.requirements ?? []), ...own.requirements.filter((id) => requirements.has(id))]);
    transitions.set(transitionKey(own), { ...own, calls: known?.calls ?? [], requirements: [...cards] });
  }
  const ends = [...transitions.values()].flatMap(({ from, to }) => [from, to]);
  return {
    states: [...new Set([...MATCH_STATES, ...(matchFlow?.states ?? []), ...ends])],
    transitions: [...transitions.values()],
  };
}
