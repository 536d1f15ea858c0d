import { classById } from '../../core/project/classes';
import { isA } from '../../core/project/hierarchy';
import { isOnMap, pinnedMapsOf } from '../../core/project/maps';
import { chooseMap, chosenMap } from '../store/map';
import { currentProject, useProjectStore } from '../store/project';
import { type Selection, selectedClassIn, useSelection } from '../store/selection';
import { isInView, useView } from '../store/view';
import { openClass, useFolds } from './folds';

function showSelectedClass(): void {
  const project = currentProject();
  const [selected, map] = [selectedClassIn(project), chosenMap()];
  const { opened, showsAllMaps } = useFolds.getState();
  // A page shows its class's inherited cards too.
  const page = classById(project, opened);
  const isOnPage = selected && useSelection.getState().classId === undefined && isA(project, page, selected.id);
  if (opened !== undefined && (selected || !page) && !isOnPage) openClass(selected?.id);
  if (selected && map && !showsAllMaps && !isOnMap(project, selected, map))
    chooseMap(pinnedMapsOf(project, selected)[0]?.id);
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
