import { ArrowDown, ArrowUp, ArrowUpToLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { classOf } from '../../core/project/classes';
import { findingOf } from '../../core/review/agenda';
import type { AgendaItem } from '../../schemas/review';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { IconButton } from '../ui/button';
import { ClassName, ToneIcon } from '../ui/marks';
import styles from './review.module.css';

interface Props {
  readonly item: AgendaItem;
  readonly isTicked: boolean;
  onTick(): void;
  onMove(by: number): void;
}

export function AgendaRow({ item, isTicked, onTick, onMove }: Props): ReactNode {
  const t = useT();
  const project = useProject();
  const { topic, rule } = item;
  const card = rule === undefined ? project.requirements.get(item.id) : undefined;
  const holder = card && classOf(project, card);
  const finding = findingOf(project, item);
  const name = rule ?? item.id;
  return (
    <div className={styles.item} data-requirement={card?.id}>
      <input type="checkbox" aria-label={t('review.include', { name })} checked={isTicked} onChange={onTick} />
      <span>
        {(topic === 'error' || topic === 'warning') && <ToneIcon tone={topic} label="" />} {t(`topic.${topic}`)}
      </span>
      <small>{card?.id ?? t('review.project')}</small>
      <p>
        {card?.text}
        {finding && <small>{t(finding.message)}</small>}
      </p>
      <span>{holder && <ClassName base={holder.base} />}</span>
      <div>
        <IconButton
          small
          icon={ArrowUpToLine}
          label={t('review.first', { name })}
          onClick={() => onMove(Number.NEGATIVE_INFINITY)}
        />
        <IconButton small icon={ArrowUp} label={t('review.earlier', { name })} onClick={() => onMove(-1)} />
        <IconButton small icon={ArrowDown} label={t('review.later', { name })} onClick={() => onMove(1)} />
      </div>
    </div>
  );
}
