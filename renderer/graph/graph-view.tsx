import { ReactFlowProvider } from '@xyflow/react';
import { CheckCheck, LayoutGrid, PanelRight, Plus } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { sortedBy } from '../../core/collections';
import { cardsOfFeature, featuresOf, type GameFeature, looseStartsOf } from '../../core/flow/features';
import { flowOf } from '../../core/flow/flow';
import { STAGES } from '../../core/flow/hops';
import { offersFor } from '../../core/flow/offers';
import type { Project } from '../../schemas/project';
import { runCommand } from '../commands/run-command';
import { Inspector } from '../inspector/inspector';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button, IconButton } from '../ui/button';
import { Empty } from '../ui/empty';
import { Checkbox } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { FeatureList, flowFrom } from './feature-list';
import styles from './graph.module.css';
import { GraphCanvas } from './graph-canvas';
import { chooseFeature, setGraphState, useGraphStore } from './graph-store';
import { MAX_DRAWN, type ShownGraph, useShownGraph } from './shown-graph';
import { StepBar } from './step-bar';

const MAX_FEATURES_TRIED = 40;
const MAX_CARDS_AT_FIRST = 40;
const MAX_WIRES_AT_FIRST = 16;

/** The view opens on the feature that shows the most without a tangle: the most kinds of hop, and then the most stages. */
function firstFeature(project: Project): GameFeature | undefined {
  const all = [...featuresOf(project), ...looseStartsOf(project).map(flowFrom)];
  const tried = all
    .slice(0, MAX_FEATURES_TRIED)
    .filter((each) => cardsOfFeature(project, each).length <= MAX_CARDS_AT_FIRST);
  const worth = (feature: GameFeature): number => {
    const wires = project.links.length > 0 ? flowOf(project, feature).wires : offersFor(project, feature);
    if (wires.length > MAX_WIRES_AT_FIRST) return 0;
    const stages = new Set(wires.flatMap(({ source, target }) => [source.stage, target.stage]));
    return new Set(wires.map(({ hop }) => hop)).size * STAGES.length + stages.size;
  };
  return sortedBy(tried, (each) => -worth(each))[0] ?? all[0];
}

export function GraphView(): ReactNode {
  const t = useT();
  const project = useProject();
  const feature = useGraphStore((state) => state.feature);
  const isInspecting = useGraphStore((state) => state.isInspecting);
  useLayoutEffect(() => {
    const first = feature ? undefined : firstFeature(project);
    if (first) chooseFeature(first);
  }, [feature, project]);
  return (
    <div className={styles.view}>
      <FeatureList shown={feature} />
      {feature ? (
        <FeatureGraph feature={feature} />
      ) : (
        <Empty title={t('graph.none')} hint={t('graph.none.hint')}>
          <Button look="primary" onClick={() => runCommand('graph.new-feature')}>
            {t('graph.none.start')}
          </Button>
        </Empty>
      )}
      {feature && isInspecting && <Inspector />}
    </div>
  );
}

function FeatureGraph({ feature }: { feature: GameFeature }): ReactNode {
  const graph = useShownGraph(feature);
  return (
    <div className={styles.middle}>
      <Toolbar graph={graph} />
      <ReactFlowProvider key={graph.key}>
        <GraphCanvas graph={graph} />
      </ReactFlowProvider>
      <StepBar graph={graph} />
    </div>
  );
}

function Toolbar({ graph: { counts, offers, showsUnlinked } }: { graph: ShownGraph }): ReactNode {
  const t = useT();
  const showsOffers = useGraphStore((state) => state.showsOffers);
  const isInspecting = useGraphStore((state) => state.isInspecting);
  const isCut =
    Math.max(counts.wires, showsOffers ? counts.offers : 0, showsUnlinked ? counts.unlinked : 0) > MAX_DRAWN;
  return (
    <div className={styles.toolbar}>
      <Button small icon={Plus} onClick={() => runCommand('graph.add-card')}>
        {t('graph.add-card')}
      </Button>
      {counts.unlinked > 0 && (
        <Checkbox checked={showsUnlinked} onChange={(checked) => setGraphState({ showsUnlinked: checked })}>
          {t('graph.unlinked', { count: counts.unlinked })}
        </Checkbox>
      )}
      {counts.offers > 0 && (
        <Checkbox checked={showsOffers} onChange={(checked) => setGraphState({ showsOffers: checked })}>
          {t('graph.offers', { count: counts.offers })}
        </Checkbox>
      )}
      {offers.length > 0 && (
        <Button small look="quiet" icon={CheckCheck} onClick={() => runCommand('graph.accept-all')}>
          {t('graph.accept-all.short')}
        </Button>
      )}
      <p>
        {isCut && (
          <>
            <ToneIcon tone="info" /> {t('graph.cut', { count: MAX_DRAWN })}
          </>
        )}
      </p>
      <IconButton small icon={LayoutGrid} label={t('graph.tidy')} onClick={() => runCommand('graph.tidy')} />
      <IconButton
        small
        icon={PanelRight}
        label={t('inspector.title')}
        aria-pressed={isInspecting}
        onClick={() => setGraphState({ isInspecting: !isInspecting })}
      />
    </div>
  );
}
