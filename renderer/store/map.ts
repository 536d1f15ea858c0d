import { create } from 'zustand';
import { memoizeBy } from '../../core/memoize';
import { frameworkOf } from '../../core/project/framework';
import { mainMapOf, mapById, mapsOf } from '../../core/project/maps';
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

const keyedIn = memoizeBy(
  (maps: Project['maps']) => maps,
  (classes: Project['classes'], maps) =>
    new Map([undefined, ...mapsOf({ classes, maps })].map((map) => [map?.id, frameworkOf({ classes, maps }, map)])),
);

/** The classes that the keys 1 to 9 stand for. */
export function keyedClasses(): readonly (ProjectClass | undefined)[] {
  const { classes, maps } = currentProject();
  return keyedIn(classes, maps).get(chosenMap()?.id) ?? [];
}

/** The key that stands for a class, if one does. */
export function useKeyOf(classId: string): number | undefined {
  const map = useChosenMap();
  return useProject(
    ({ classes, maps }) =>
      (keyedIn(classes, maps).get(map?.id) ?? []).findIndex((each) => each?.id === classId) + 1 || undefined,
  );
}

export const onMapChosen = (listener: () => void): void => void useChoice.subscribe(listener);

onOpening(() => chooseMap(undefined));
