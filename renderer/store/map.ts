import { create } from 'zustand';
import { mainMapOf, mapById } from '../../core/project/maps';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import { currentProject, onOpening, useProject } from './project';

/** The choice belongs to the window, and is not saved in the project. */
const useChoice = create<{ readonly id?: string }>(() => ({}));

const mapOrMain = (project: Project, id: string | undefined): GameMap | undefined =>
  mapById(project, id) ?? mainMapOf(project);

export const chooseMap = (id: string | undefined): void => useChoice.setState({ id });

/** The map that the board and the simulator show. A project without a GameMode has none. */
export const chosenMap = (): GameMap | undefined => mapOrMain(currentProject(), useChoice.getState().id);

export function useChosenMap(): GameMap | undefined {
  const { id } = useChoice();
  return useProject((project) => mapOrMain(project, id));
}

onOpening(() => chooseMap(undefined));
