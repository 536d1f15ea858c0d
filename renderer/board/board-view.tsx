import { ReactFlowProvider } from '@xyflow/react';
import type { ReactNode } from 'react';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import { CardMenu } from '../cards/card-menu';
import { DragPreview } from '../cards/drag';
import { Inspector } from '../inspector/inspector';
import { MapChooser } from '../maps/map-chooser';
import { Problems } from '../problems/problems';
import { useT } from '../store/preferences';
import { useProjectStore } from '../store/project';
import { showPane, useView } from '../store/view';
import { Panel } from '../ui/panel';
import { Tabs } from '../ui/tabs';
import styles from './board.module.css';
import { Canvas } from './canvas';

export function BoardView(): ReactNode {
  const opening = useProjectStore((state) => state.opening);
  return (
    <div className={styles.view}>
      <SidePanes />
      <div className={styles.middle}>
        <div className={styles.maps}>
          <MapChooser />
        </div>
        <ReactFlowProvider key={opening}>
          <Canvas />
        </ReactFlowProvider>
        <Problems />
      </div>
      <Inspector />
      <DragPreview />
      <CardMenu />
    </div>
  );
}

function SidePanes(): ReactNode {
  const t = useT();
  const pane = useView((state) => state.pane);
  const size = pane === 'cards' ? 'clamp(232px, 17vw, 340px)' : 'clamp(320px, 25vw, 480px)';
  return (
    <Panel name={`pane-${pane}`} label={t('board.sources')} side="left" size={size}>
      <Tabs
        label={t('board.sources')}
        value={pane}
        options={features.sidePanes.map(({ id, label }) => ({ value: id, label: t(label) }))}
        onChange={showPane}
      >
        <Contributions of={features.sidePanes.filter(({ id }) => id === pane)} props={{}} />
      </Tabs>
    </Panel>
  );
}
