import { create } from 'zustand';
import { writeOutMaps } from '../../core/edits/new-map';
import { spareClassesOf } from '../../core/project/map-classes';
import { arrowsOf, isOnline, mapById, mapsOf, type TravelArrow } from '../../core/project/maps';
import { type Message, message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Travel } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { chooseMap, chosenMap } from '../store/map';
import { currentProject, edit, onOpening } from '../store/project';
import { clearSelection } from '../store/selection';
import { showView } from '../store/view';
import { ask } from '../ui/ask';

type Ends = Pick<Travel, 'from' | 'to'>;

/** The arrow that is selected in the Maps view. While there is none, the chosen map is selected. */
export const usePickedEnds = create<{ readonly ends?: Ends }>(() => ({}));

export const pickArrow = (ends: Ends | undefined): void => usePickedEnds.setState({ ends });

export function pickMap(id: string): void {
  pickArrow(undefined);
  chooseMap(id);
}

onOpening(() => pickArrow(undefined));

export const endsOf = ({ from, to }: TravelArrow): Ends => ({ from: from.id, to: to.id });

export function arrowBetween(project: Project, ends: Ends | undefined): TravelArrow | undefined {
  return arrowsOf(project).find(({ from, to }) => from.id === ends?.from && to.id === ends.to);
}

export const editMaps = (...edits: Edit[]): boolean => edit([...writeOutMaps(currentProject()), ...edits]);

/** Between online maps, a new arrow is of the kind that the game used last. Any other is Open Level or a join. */
export function drawTravel(ends: Ends): void {
  const project = currentProject();
  const staysOnline = ({ from, to }: Ends): boolean =>
    mapsOf(project).every((map) => (map.id !== from && map.id !== to) || isOnline(project, map));
  const kind = staysOnline(ends) ? (project.travels?.findLast(staysOnline)?.kind ?? project.game.travel) : 'hard';
  if (arrowBetween(project, ends) || editMaps({ type: 'store-travel', travel: { ...ends, kind } })) pickArrow(ends);
}

export function setTravelKind({ from, to }: Ends, kind: Travel['kind']): void {
  const travel = currentProject().travels?.find((each) => each.from === from && each.to === to);
  if (travel) edit({ type: 'store-travel', travel: { ...travel, kind } });
}

export function showOnBoard(id: string): void {
  clearSelection();
  chooseMap(id);
  showView('board');
}

export async function removePicked(): Promise<void> {
  const arrow = arrowBetween(currentProject(), usePickedEnds.getState().ends);
  const map = chosenMap();
  if (arrow) edit({ type: 'remove-travel', ...endsOf(arrow) });
  else if (map && mapsOf(currentProject()).length > 1) await removeMap(map.id, map.name);
}

async function removeMap(id: string, name: string): Promise<void> {
  const spare = (): ProjectClass[] => {
    const map = mapById(currentProject(), id);
    return map ? spareClassesOf(currentProject(), map) : [];
  };
  const consequence = (): Message => message('maps.remove.hint', { names: spare().map((each) => each.name) });
  const answer = await ask(message('maps.remove.question', { name }), consequence, [
    { answer: 'map', label: 'maps.remove', look: 'danger' },
    ...(spare().length > 0 ? [{ answer: 'classes', label: 'maps.remove.with-classes', look: 'danger' } as const] : []),
  ]);
  if (!answer) return;
  const classes = answer === 'classes' ? spare() : [];
  editMaps({ type: 'remove-map', id }, ...classes.map((each): Edit => ({ type: 'remove-class', id: each.id })));
}
