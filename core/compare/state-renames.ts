import type { Transition } from '../../schemas/game';
import type { StoredFlow } from '../simulate/match-flow-edits';
import { isEngineState } from '../unreal/match-states';

export const statesOf = ({ matchFlow }: StoredFlow): readonly string[] => matchFlow?.states ?? [];

export const transitionsAt = ({ matchFlow }: StoredFlow, state: string): Transition[] =>
  matchFlow?.transitions.filter(({ from, to }) => from === state || to === state) ?? [];

/** Maps old names to new ones. A renamed state keeps its place in the list and, if it had transitions, at least one of them. */
export function findStateRenames(before: StoredFlow, after: StoredFlow): Map<string, string> {
  const [had, has] = [statesOf(before), statesOf(after)];
  const added = new Set(has.filter((state) => !had.includes(state)));
  const kept = had.filter((state) => has.includes(state));
  const placeOf = (states: readonly string[], state: string): number =>
    kept.filter((each) => states.indexOf(each) < states.indexOf(state)).length;
  // A neighbour that was renamed too has no name in common to compare.
  const waysOf = (flow: StoredFlow, state: string): string[] =>
    transitionsAt(flow, state).map(({ from, to }) => {
      const neighbour = from === state ? to : from;
      return `${from === state} ${isEngineState(neighbour) || kept.includes(neighbour) ? neighbour : ''}`;
    });
  const renames = new Map<string, string>();
  for (const old of had.filter((state) => !has.includes(state))) {
    const ways = waysOf(before, old);
    const name = [...added].find(
      (each) =>
        placeOf(has, each) === placeOf(had, old) &&
        (ways.length === 0 || waysOf(after, each).some((way) => ways.includes(way))),
    );
    if (name !== undefined && added.delete(name)) renames.set(old, name);
  }
  return renames;
}
