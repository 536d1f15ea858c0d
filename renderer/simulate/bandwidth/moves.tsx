import type { ReactNode } from 'react';
import { place } from '../../../core/edits/place';
import { type Bandwidth, bandwidthOf, type Rate } from '../../../core/engine/bandwidth';
import type { Assessment } from '../../../core/judge/analysis';
import { verdictOn } from '../../../core/judge/verdict';
import { useT } from '../../store/preferences';
import { edit, useProject } from '../../store/project';
import { Button } from '../../ui/button';
import { ClassName, ToneIcon } from '../../ui/marks';
import { Section } from '../../ui/section';
import { ranked } from '../ranked';
import { useHoldings } from '../use-holdings';
import styles from './bandwidth.module.css';

const TONES = ['best', 'fine', 'unknown', 'info', 'warning', 'error'];

/** Lists each class that could replicate a card, with the bandwidth and the verdict that the card would have there. */
export function Moves({ card, rateOf }: { card: Assessment; rateOf(cost: Bandwidth): Rate }): ReactNode {
  const t = useT();
  const project = useProject();
  const { id, placedIn } = card.requirement;
  const options = useHoldings().flatMap(({ holder, facts }) => {
    const cost = bandwidthOf(card.needs, facts, project.game);
    return cost ? { holder, facts, bytes: rateOf(cost).estimate, verdict: verdictOn(project, card, holder) } : [];
  });
  const now = options.find(({ holder }) => holder.id === placedIn)?.bytes ?? 0;

  return (
    <Section title={t('simulate.bandwidth.moves', { id })}>
      <ul>
        {ranked(options, ({ verdict }) => TONES.indexOf(verdict.tone)).map(({ holder, facts, bytes, verdict }) => (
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
        ))}
      </ul>
    </Section>
  );
}
