import type { ReactNode } from 'react';
import { mapsOf } from '../../core/project/maps';
import { chooseMap, useChosenMap } from '../store/map';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Segmented } from '../ui/segmented';

/** A button for each map. With only one map there is nothing to choose, and nothing shows. */
export function MapChooser({ before }: { before?(at: number): ReactNode }): ReactNode {
  const t = useT();
  const maps = useProject(mapsOf);
  const chosen = useChosenMap();
  if (maps.length < 2) return null;
  const options = maps.map(({ id, name }, at) => ({ value: id, label: name, before: before?.(at) }));
  return <Segmented label={t('maps.chosen')} value={chosen?.id} options={options} onChange={chooseMap} />;
}
