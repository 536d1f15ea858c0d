import { clsx } from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import { answerNeeds } from '../../../core/actions/answer-needs';
import { verdictOn } from '../../../core/analysis/verdict';
import { patched, sortedBy } from '../../../core/collections';
import { place } from '../../../core/edits/place';
import type { Assessment } from '../../../core/rules/finding';
import { costsIn } from '../../../core/simulate/cards-by-class';
import {
  type Bandwidth,
  bandwidthOf,
  budgetOf,
  DEFAULT_BYTES,
  isSent,
  type Rate,
  totalBandwidth,
} from '../../../core/unreal/bandwidth';
import { remoteClients } from '../../../core/unreal/instances';
import { ProblemNotes } from '../../problems/problem-notes';
import { useAnalysis, useAssessment } from '../../store/analysis';
import { useT } from '../../store/preferences';
import { edit, useProject } from '../../store/project';
import { useSelection } from '../../store/selection';
import { Button } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { ClassName, ToneIcon } from '../../ui/marks';
import { Hint, Section } from '../../ui/section';
import { Segmented } from '../../ui/segmented';
import { useChosenGame } from '../chosen-situation';
import { ClassRows, type SimulatedClass, useCardsByClass } from '../class-rows';
import { NumberField } from '../number-field';
import { PageFrame } from '../page-frame';
import styles from './bandwidth.module.css';

const SCOPES = ['connection', 'server'] as const;

type CostedClass = SimulatedClass & { readonly cost: Bandwidth };

/** The replicated values, most expensive first. Values with no rate are listed too, so the user can enter one. */
function groupsOf(classCards: readonly SimulatedClass[], costs: ReadonlyMap<string, Bandwidth>): CostedClass[] {
  const costOf = ({ requirement }: Assessment): Bandwidth | undefined => costs.get(requirement.id);
  const groups = classCards.map((each) => {
    const sent = each.cards.filter(
      (card) => costOf(card) || (card.needs.kind === 'data' && isSent(card.needs, each.facts)),
    );
    return {
      ...each,
      cards: sortedBy(sent, (card) => -(costOf(card)?.estimate ?? -1)),
      // An inherited card is counted once, in the class that holds it.
      inherited: [],
      cost: totalBandwidth(sent.map(costOf)),
    };
  });
  return sortedBy(
    groups.filter(({ cards }) => cards.length > 0),
    ({ cost }) => -cost.estimate,
  );
}

export function BandwidthPage(): ReactNode {
  const t = useT();
  const project = useProject();
  const game = useChosenGame();
  const classCards = useCardsByClass();
  const { findings } = useAnalysis();
  const selected = useAssessment(useSelection(({ current }) => current));
  const [scope, setScope] = useState<(typeof SCOPES)[number]>('connection');
  const costs = useMemo(() => costsIn(game, classCards), [game, classCards]);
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
        onChange={(next) =>
          edit({ type: 'change-settings', change: { game: patched(project.game, { budget: next }) } })
        }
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
      <BudgetGauge total={total} budget={budget} />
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
          <MoveOptions card={selected} rateOf={rateOf} />
        ) : (
          <Hint>{t('simulate.bandwidth.select')}</Hint>
        )}
      </div>
    </PageFrame>
  );
}

interface BarScale {
  /** The bytes per second at the chart's right edge. */
  readonly full: number;
  readonly budget: number;
}

/** Renders three cells: bars for the estimate and the ceiling with the budget line, then each as a number. */
function Bars({ rate, scale }: { rate: Rate | undefined; scale: BarScale }): ReactNode {
  const t = useT();
  const width = (bytes: number): string => `${(bytes / scale.full) * 100}%`;
  const figure = (bytes: number | undefined): ReactNode => (
    <span className={clsx(styles.figure, bytes !== undefined && bytes > scale.budget && styles.over)}>
      {bytes !== undefined && t('simulate.bandwidth.rate', { bytes })}
    </span>
  );
  return (
    <>
      <div className={styles.bars} aria-hidden>
        {scale.budget <= scale.full && <b style={{ left: width(scale.budget) }} />}
        {rate && rate.ceiling > 0 && <i className={styles.estimate} style={{ width: width(rate.estimate) }} />}
        {rate && rate.ceiling > 0 && <i className={styles.ceiling} style={{ width: width(rate.ceiling) }} />}
      </div>
      {figure(rate?.estimate)}
      {figure(rate?.ceiling)}
    </>
  );
}

/** Compares the total bandwidth with the budget. */
function BudgetGauge({ total, budget }: { total: Rate; budget: number }): ReactNode {
  const t = useT();
  return (
    <div className={styles.gauge}>
      <p>
        <strong>{t('simulate.bandwidth.total', { percent: (total.estimate / budget) * 100 })}</strong>
        {t('simulate.bandwidth.line', { bytes: budget })}
      </p>
      <Bars rate={total} scale={{ budget, full: Math.max(budget, total.ceiling) }} />
    </div>
  );
}

const TONE_ORDER = ['best', 'fine', 'unknown', 'info', 'warning', 'error'];

/** Lists each class that could replicate a card, with the bandwidth and the verdict that the card would have there. */
function MoveOptions({ card, rateOf }: { card: Assessment; rateOf(cost: Bandwidth): Rate }): ReactNode {
  const t = useT();
  const project = useProject();
  const game = useChosenGame();
  const { id, placedIn } = card.requirement;
  const options = useCardsByClass().flatMap(({ holder, facts }) => {
    const cost = bandwidthOf(card.needs, facts, game);
    return cost ? { holder, facts, bytes: rateOf(cost).estimate, verdict: verdictOn(project, card, holder) } : [];
  });
  const now = options.find(({ holder }) => holder.id === placedIn)?.bytes ?? 0;

  return (
    <Section title={t('simulate.bandwidth.moves', { id })}>
      <ul>
        {sortedBy(options, ({ verdict }) => TONE_ORDER.indexOf(verdict.tone)).map(
          ({ holder, facts, bytes, verdict }) => (
            <li key={holder.id}>
              <ClassName base={facts.family}>{holder.name}</ClassName>
              <span title={t(verdict.reason)}>
                <ToneIcon tone={verdict.tone} /> {t(verdict.headline)}
              </span>
              <span className={styles.figure}>{t('simulate.bandwidth.rate', { bytes })}</span>
              <span className={styles.figure}>
                {bytes !== now &&
                  `${bytes > now ? '+' : '−'}${t('simulate.bandwidth.rate', { bytes: Math.abs(bytes - now) })}`}
              </span>
              {holder.id === placedIn ? (
                <em>{t('simulate.bandwidth.here')}</em>
              ) : (
                <Button
                  small
                  aria-label={t('simulate.bandwidth.move-to', { name: holder.name })}
                  onClick={() => edit(place([id], holder.id))}
                >
                  {t('simulate.bandwidth.move')}
                </Button>
              )}
            </li>
          ),
        )}
      </ul>
    </Section>
  );
}
