import { create } from 'zustand';
import { classesOn, mainMapOf, mapById } from '../../core/project/maps';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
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

/** The classes that the board shows, in the order of the keys 1 to 9. */
export const chosenClasses = (): ProjectClass[] => classesOn(currentProject(), chosenMap());

export const onMapChosen = (listener: () => void): void => void useChoice.subscribe(listener);

onOpening(() => chooseMap(undefined));
