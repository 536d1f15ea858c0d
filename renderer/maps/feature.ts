import { lazy } from 'react';
import { mapsOf } from '../../core/project/maps';
import type { Project } from '../../schemas/project';
import type { Feature } from '../app/features';
import { hasProject } from '../store/project';
import { isInView } from '../store/view';
import { addMap } from './add-map';
import { removePicked } from './map-actions';

const MapsView = lazy(async () => ({ default: (await import('./maps-view')).MapsView }));

/** A single map is shown only if it has travel or a network mode of its own, which no other view can change. */
const hasMapsToShow = (project: Project): boolean =>
  mapsOf(project).length > 1 || Boolean(project.travels?.length) || mapsOf(project).some(({ net }) => net);

export const feature: Feature = {
  views: [{ id: 'maps', order: 90, label: 'maps.view', Component: MapsView, when: hasMapsToShow }],
  commands: [
    { id: 'map.add', label: 'maps.add', menu: ['edit', 42], when: hasProject, perform: addMap },
    {
      id: 'map.remove',
      label: 'maps.remove-selected',
      keys: ['Delete', 'Backspace'],
      when: () => isInView('maps'),
      perform: removePicked,
    },
  ],
};
