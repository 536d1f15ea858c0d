import { type ReactNode, useMemo, useState } from 'react';
import { patched } from '../../../core/edits/patched';
import {
  type Bandwidth,
  budgetOf,
  DEFAULT_BYTES,
  isSent,
  type Rate,
  totalBandwidth,
} from '../../../core/engine/bandwidth';
import { remoteClients } from '../../../core/engine/connections';
import type { Assessment } from '../../../core/judge/analysis';
import { answerNeeds } from '../../../core/judge/confirm-needs';
import { costsIn } from '../../../core/simulate/by-card';
import { ProblemNotes } from '../../problems/problem-notes';
import { useAnalysis, useAssessment } from '../../store/analysis';
import { useT } from '../../store/preferences';
import { edit, useProject } from '../../store/project';
import { useSelection } from '../../store/selection';
import { Empty } from '../../ui/empty';
import { Hint } from '../../ui/section';
import { Segmented } from '../../ui/segmented';
import { ClassRows, type Group } from '../class-rows';
import { NumberField } from '../number-field';
import { PageFrame } from '../page-frame';
import { ranked } from '../ranked';
import { useHoldings } from '../use-holdings';
import styles from './bandwidth.module.css';
import { Bars, Gauge } from './bars';
import { Moves } from './moves';

const SCOPES = ['connection', 'server'] as const;

type Costed = Group & { readonly cost: Bandwidth };

/** The replicated values, most expensive first. Values with no rate are listed too, so the user can enter one. */
function groupsOf(classCards: readonly Group[], costs: ReadonlyMap<string, Bandwidth>): Costed[] {
  const costOf = ({ requirement }: Assessment): Bandwidth | undefined => costs.get(requirement.id);
  const groups = classCards.map((each) => {
    const sent = each.cards.filter(
      (card) => costOf(card) || (card.needs.kind === 'data' && isSent(card.needs, each.facts)),
    );
    return {
      ...each,
      cards: ranked(sent, (card) => -(costOf(card)?.estimate ?? -1)),
      cost: totalBandwidth(sent.map(costOf)),
    };
  });
  return ranked(
    groups.filter(({ cards }) => cards.length > 0),
    ({ cost }) => -cost.estimate,
  );
}

export function BandwidthPage(): ReactNode {
  const t = useT();
  const project = useProject();
  const { game } = project;
  const classCards = useHoldings();
  const { findings } = useAnalysis();
  const selected = useAssessment(useSelection(({ current }) => current));
  const [scope, setScope] = useState<(typeof SCOPES)[number]>('connection');
  const costs = useMemo(() => costsIn(project, classCards), [project, classCards]);
  const groups = useMemo(() => groupsOf(classCards, costs), [classCards, costs]);
  const title = t('simulate.page.bandwidth');

  if (remoteClients(game) === 0 || groups.length === 0) {
    const reason = remoteClients(game) === 0 ? 'alone' : 'empty';
    return (
      <PageFrame page="bandwidth" title={title}>
        <Empty title={t(`simulate.bandwidth.${reason}`)} hint={t(`simulate.bandwidth.${reason}.hint`)} />
      </PageFrame>
    );
  }

  const rateOf = (cost: Bandwidth): Rate => (scope === 'connection' ? cost.perConnection : cost);
  const total = rateOf(totalBandwidth(groups.map(({ cost }) => cost)));
  const budget = budgetOf(game) * (scope === 'connection' ? 1 : remoteClients(game));
  // Rows are scaled to the largest class so that small values stay visible. The gauge compares with the budget.
  const scale = { budget, full: Math.max(1, ...groups.map(({ cost }) => rateOf(cost).ceiling)) };

  const cardCells = ({ requirement: { id }, needs }: Assessment): ReactNode => {
    const cost = costs.get(id);
    return (
      <>
        {(['hz', 'bytes'] as const).map((need) => (
          <NumberField
            key={need}
            label={t('simulate.bandwidth.of', { need: t(`need.${need}`), id })}
            min={0}
            value={needs[need]}
            placeholder={need === 'bytes' ? String(DEFAULT_BYTES) : undefined}
            onChange={(value) => edit(answerNeeds(project, [id], { [need]: value }))}
          />
        ))}
        <Bars rate={cost && rateOf(cost)} scale={scale} />
      </>
    );
  };
  const controls = (
    <>
      <Segmented
        label={t('simulate.bandwidth.scope')}
        value={scope}
        options={SCOPES.map((value) => ({ value, label: t(`simulate.bandwidth.scope.${value}`) }))}
        onChange={(next) => setScope(next)}
      />
      <NumberField
        showsLabel
        label={t('simulate.bandwidth.budget')}
        min={1}
        value={budgetOf(game)}
        onChange={(next) => edit({ type: 'change-settings', change: { game: patched(game, { budget: next }) } })}
      />
    </>
  );
  const heading = (
    <span className={styles.titles}>
      <span>{t('simulate.bandwidth.hz')}</span>
      <span>{t('simulate.bandwidth.bytes')}</span>
      <span />
      <span className={styles.estimate}>{t('simulate.bandwidth.estimate')}</span>
      <span className={styles.ceiling}>{t('simulate.bandwidth.ceiling')}</span>
    </span>
  );

  return (
    <PageFrame
      page="bandwidth"
      title={title}
      controls={controls}
      remark={costs.size === 0 && t('simulate.bandwidth.hint')}
      footnote={t('simulate.bandwidth.caveat')}
    >
      <Gauge total={total} budget={budget} />
      <div className={styles.problems}>
        <ProblemNotes findings={findings.filter(({ rule }) => rule === 'bandwidth-budget')} />
      </div>
      <ClassRows
        groups={groups}
        columns="64px 64px minmax(0, 1fr) 104px 104px"
        heading={heading}
        classCells={({ cost }) => (
          <>
            <span className={styles.skip} />
            <Bars rate={rateOf(cost)} scale={scale} />
          </>
        )}
        cardCells={cardCells}
      />
      <div className={styles.moves}>
        {selected && costs.has(selected.requirement.id) ? (
          <Moves card={selected} rateOf={rateOf} />
        ) : (
          <Hint>{t('simulate.bandwidth.select')}</Hint>
        )}
      </div>
    </PageFrame>
  );
}
