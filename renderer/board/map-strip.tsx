import type { ReactNode } from 'react';
import { mapsOf } from '../../core/project/maps';
import { MapChooser } from '../maps/map-chooser';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import styles from './board.module.css';
import { useFolds } from './folds';

/** The maps, with the travel from each to the next. With only one map there is nothing to choose, and nothing shows. */
export function MapStrip(): ReactNode {
  const t = useT();
  const maps = useProject(mapsOf);
  const travels = useProject((project) => project.travels);
  const showsAllMaps = useFolds((folds) => folds.showsAllMaps);
  if (maps.length < 2) return null;
  const travelTo = (at: number): ReactNode => {
    const travel = travels?.find(({ from, to }) => from === maps[at - 1]?.id && to === maps[at]?.id);
    return travel && <small>{t(`board.travel.${travel.kind}`)} →</small>;
  };
  return (
    <div className={styles.maps}>
      <MapChooser before={travelTo} />
      <Button
        small
        look="quiet"
        aria-pressed={showsAllMaps}
        onClick={() => useFolds.setState({ showsAllMaps: !showsAllMaps })}
      >
        {t('board.all-maps')}
      </Button>
    </div>
  );
}
