import { type ReactNode, useMemo } from 'react';
import { failureCount } from '../../core/simulate/cards-by-class';
import { SCENARIOS, type Scenario } from '../../core/simulate/scenarios';
import { Inspector } from '../inspector/inspector';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { Empty } from '../ui/empty';
import { ToneIcon } from '../ui/marks';
import { PageList, type PageListItem } from '../ui/page-list';
import { BandwidthPage } from './bandwidth/bandwidth-page';
import { CallsPage } from './calls/calls-page';
import { useSituations } from './chosen-situation';
import { useAllCardsByClass } from './class-rows';
import { MachinesPage } from './machines/machines-page';
import { MatchPage } from './match/match-page';
import styles from './page.module.css';
import { RigPage } from './rig/rig-page';
import { LoginPage } from './scenario/login-page';
import { ScenarioPage } from './scenario/scenario-page';
import { AT_END, type SimulatePage, setSimulation, type ToolPage, useSimulation } from './simulation';

/** These pages need the full width or list no cards. */
const WITHOUT_INSPECTOR: readonly SimulatePage[] = ['calls', 'bandwidth', 'match', 'login', 'rig'];

export function SimulateView(): ReactNode {
  const t = useT();
  const page = useSimulation((state) => state.page);
  const hasClasses = useProject(({ classes }) => classes.length > 0);
  const hasCard = useSelection(({ cards }) => cards.size === 1);
  const tools = (...ids: ToolPage[]): PageListItem<SimulatePage>[] =>
    ids.map((value) => ({ value, label: t(`simulate.page.${value}`) }));
  const scenarios = SCENARIOS.map((value) => ({
    value,
    label: t(`simulate.scenario.${value}`),
    mark: <FailureCount scenario={value} />,
  }));

  return (
    <div className={styles.view}>
      <PageList
        label={t('simulate.view')}
        value={page}
        groups={[
          { title: t('simulate.group.scenarios'), pages: scenarios },
          { title: t('simulate.group.network'), pages: tools('machines', 'calls', 'bandwidth') },
          { title: t('simulate.group.flow'), pages: tools('match', 'login', 'rig') },
        ]}
        onChange={(next) => setSimulation({ page: next, ...AT_END })}
      />
      {hasClasses ? (
        <PageContent page={page} />
      ) : (
        <Empty title={t('simulate.no-classes')} hint={t('simulate.no-classes.hint')} />
      )}
      {hasCard && !WITHOUT_INSPECTOR.includes(page) && <Inspector />}
    </div>
  );
}

function PageContent({ page }: { page: SimulatePage }): ReactNode {
  switch (page) {
    case 'machines':
      return <MachinesPage />;
    case 'calls':
      return <CallsPage />;
    case 'bandwidth':
      return <BandwidthPage />;
    case 'match':
      return <MatchPage />;
    case 'login':
      return <LoginPage />;
    case 'rig':
      return <RigPage />;
    default:
      return <ScenarioPage key={page} scenario={page} />;
  }
}

function FailureCount({ scenario }: { scenario: Scenario }): ReactNode {
  const t = useT();
  const project = useProject();
  const classCards = useAllCardsByClass();
  const situations = useSituations(scenario);
  const count = useMemo(() => failureCount(project, classCards, situations), [project, classCards, situations]);
  if (count === 0) return null;
  return (
    <span className={styles.failures} title={t('simulate.go-wrong', { count })}>
      <ToneIcon tone="error" /> {count}
    </span>
  );
}
