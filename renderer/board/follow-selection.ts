import { classById } from '../../core/project/classes';
import { isOnMap, pinnedMapsOf } from '../../core/project/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { chooseMap, chosenMap } from '../store/map';
import { currentProject, useProjectStore } from '../store/project';
import { type Selection, useSelection } from '../store/selection';
import { isInView, useView } from '../store/view';

/** The selected class, or the one that holds the current card. */
function selectedClassIn(project: Project): ProjectClass | undefined {
  const { classId, current = '' } = useSelection.getState();
  const card = project.requirements.get(current);
  return classById(project, classId ?? project.requirements.get(card?.partOf ?? current)?.placedIn);
}

function showSelectedClass(): void {
  const project = currentProject();
  const [selected, map] = [selectedClassIn(project), chosenMap()];
  if (selected && map && !isOnMap(project, selected, map)) chooseMap(pinnedMapsOf(project, selected)[0]?.id);
}

/** Turns the board to the map of whatever is selected or moved. Each is followed once, so a map can still be chosen. */
export function followSelection(): void {
  let followed: Selection | undefined;
  const follow = (): void => {
    if (!isInView('board') || followed === useSelection.getState()) return;
    followed = useSelection.getState();
    showSelectedClass();
  };
  useSelection.subscribe(follow);
  useView.subscribe(follow);
  useProjectStore.subscribe(({ project }, before) => {
    if (selectedClassIn(project) !== selectedClassIn(before.project) && isInView('board')) showSelectedClass();
  });
}
