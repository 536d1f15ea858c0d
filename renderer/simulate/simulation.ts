import { create } from 'zustand';
import type { ControllerCase } from '../../core/engine/travel-steps';
import type { Scenario } from '../../core/simulate/scenarios';
import type { Game } from '../../schemas/game';
import { useProjectStore } from '../store/project';
import { useSelection } from '../store/selection';
import { isInView } from '../store/view';

export type Tool = 'machines' | 'calls' | 'bandwidth' | 'match' | 'login' | 'rig';
export type PageId = Tool | Scenario;

export interface Simulation {
  readonly page: PageId;
  /** How many steps have happened. A page opens with all of them done. */
  readonly step: number;
  readonly playing: boolean;
  readonly controller: ControllerCase;
  /** Overrides the project's game settings on the Machines page. */
  readonly game?: Game;
  /** The class whose calls or rig are shown. */
  readonly classId?: string;
  /** The key of the link whose call is shown. */
  readonly link?: string;
}

export const AT_END = { step: Infinity, playing: false };
export const FROM_START = { step: 0, playing: true };

const FRESH: Simulation = { page: 'respawn', controller: 'other', ...AT_END };

export const useSimulation = create<Simulation>(() => FRESH);
export const simulate = useSimulation.setState;

useProjectStore.subscribe(({ project, opening }, before) => {
  if (opening !== before.opening) return simulate(FRESH, true);
  if (project.game !== before.project.game) simulate({ game: undefined });
  // Moving the selected card replays the scenario, so the user sees whether the new class solves the problem.
  const { current = '' } = useSelection.getState();
  const hasMoved = project.requirements.get(current)?.placedIn !== before.project.requirements.get(current)?.placedIn;
  if (hasMoved && isInView('simulate')) simulate(FROM_START);
});
