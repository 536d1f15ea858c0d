import { create } from 'zustand';
import type { Scenario } from '../../core/simulate/scenarios';
import type { ControllerCase } from '../../core/unreal/engine-steps';
import type { Game } from '../../schemas/game';
import { useProjectStore } from '../store/project';
import { selectCards, useSelection } from '../store/selection';
import { isInView, showView } from '../store/view';

export type ToolPage = 'machines' | 'calls' | 'bandwidth' | 'match' | 'login' | 'rig';
export type SimulatePage = ToolPage | Scenario;

export interface SimulationState {
  readonly page: SimulatePage;
  /** How many steps have happened. A page opens with all of them done. */
  readonly step: number;
  readonly playing: boolean;
  readonly controller: ControllerCase;
  /** The key of the arrow that a travel page shows. */
  readonly arrow?: string;
  /** Overrides one map's game settings on the Machines page. */
  readonly trial?: { readonly map?: string; readonly game: Game };
  /** The class whose calls or rig are shown. */
  readonly classId?: string;
  /** The key of the link whose call is shown. */
  readonly link?: string;
}

export const AT_END = { step: Infinity, playing: false };
const FROM_START = { step: 0, playing: true };

const INITIAL_STATE: SimulationState = { page: 'respawn', controller: 'other', ...AT_END };

export const useSimulation = create<SimulationState>(() => INITIAL_STATE);
export const setSimulation = useSimulation.setState;

useProjectStore.subscribe(({ project, opening }, before) => {
  if (opening !== before.opening) return setSimulation(INITIAL_STATE, true);
  if (project.game !== before.project.game) setSimulation({ trial: undefined });
  // Moving the selected card replays the scenario, so the user sees whether the new class solves the problem.
  const { current = '' } = useSelection.getState();
  const hasMoved = project.requirements.get(current)?.placedIn !== before.project.requirements.get(current)?.placedIn;
  if (hasMoved && isInView('simulate')) setSimulation(FROM_START);
});

/** Opens a page of the Simulate view and plays it, selecting the card `id` if one is given. */
export function showScenario(page: SimulatePage, id?: string): void {
  if (id !== undefined) selectCards([id]);
  setSimulation({ page, ...FROM_START });
  showView('simulate');
}
