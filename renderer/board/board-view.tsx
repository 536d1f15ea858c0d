import { ReactFlowProvider } from '@xyflow/react';
import { lazy, type ReactNode, Suspense } from 'react';
import { classById } from '../../core/project/classes';
import { isSmallGame } from '../../core/project/framework';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import { useHasCardsToShow } from '../cards/cards-pane';
import { DragPreview } from '../cards/drag';
import { useLists } from '../cards/lists';
import { Inspector } from '../inspector/inspector';
import { Problems } from '../problems/problems';
import { useT } from '../store/preferences';
import { useProject, useProjectStore } from '../store/project';
import { showPane, useView } from '../store/view';
import { Panel } from '../ui/panel';
import { Tabs } from '../ui/tabs';
import styles from './board.module.css';
import { BoardTools } from './board-tools';
import { Canvas } from './canvas';
import { useFolds } from './folds';
import { MapStrip } from './map-strip';

const ClassPage = lazy(async () => ({ default: (await import('./class-page')).ClassPage }));

export function BoardView(): ReactNode {
  const opening = useProjectStore((state) => state.opening);
  const openedId = useFolds(({ opened }) => opened);
  const opened = useProject((project) => classById(project, openedId));
  // In a small game an idle panel still has a hint for a beginner, and the board has room to spare.
  const mayFold = !useProject(isSmallGame);
  return (
    <div key={opening} className={styles.view}>
      <SidePanes mayFold={mayFold} />
      <div className={styles.middle}>
        <ReactFlowProvider>
          {opened ? (
            <Suspense fallback={<div className={styles.canvas} />}>
              <ClassPage key={opened.id} projectClass={opened} />
            </Suspense>
          ) : (
            <>
              <MapStrip />
              <Canvas />
            </>
          )}
          <Problems mayFold={mayFold} tools={!opened && <BoardTools />} />
        </ReactFlowProvider>
      </div>
      <Inspector mayFold={mayFold} />
      <DragPreview />
    </div>
  );
}

function SidePanes({ mayFold }: { mayFold: boolean }): ReactNode {
  const t = useT();
  const pane = useView((state) => state.pane);
  const isIdle = !useHasCardsToShow() && pane === 'cards';
  const toPlace = useLists((lists) => lists.toPlace);
  const size = pane === 'cards' ? 'clamp(232px, 17vw, 340px)' : 'clamp(320px, 25vw, 480px)';
  return (
    <Panel
      name={`pane-${pane}`}
      label={t('board.sources')}
      side="left"
      size={size}
      isIdle={mayFold && isIdle}
      folded={<span data-drop="list">{`${t('cards.to-place')} · ${toPlace}`}</span>}
    >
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
