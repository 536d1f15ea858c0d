import { clsx } from 'clsx';
import { ShieldCheck } from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import { replicationOf } from '../../core/contract/replication';
import { isSmallGame } from '../../core/project/framework';
import { detailsOf } from '../../core/project/requirements';
import { CommentMark } from '../comments/comment-mark';
import { markOf } from '../problems/problem-counts';
import { useAssessment } from '../store/analysis';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { KindIcon, ToneIcon, toneClass } from '../ui/marks';
import { CardFrame, DetailRows, StatusIcon } from './card';
import styles from './card.module.css';
import type { CardProps } from './card-list';

/** A row of a class: the card's kind or its problem, its title, and how it replicates. In a large game its details show only while it is selected. */
export const PlacedCard = memo(function PlacedCard({ id, elementId }: CardProps): ReactNode {
  const t = useT();
  const card = useAssessment(id);
  const replication = useMemo(() => card && replicationOf(currentProject(), id), [card, id]);
  const details = useProject((project) => detailsOf(project, id).length);
  const current = useSelection((selection) => (details > 0 ? selection.current : undefined));
  const showsDetails = useProject(
    (project) => isSmallGame(project) || current === id || project.requirements.get(current ?? '')?.partOf === id,
  );
  if (!card) return null;
  const { requirement, needs, findings } = card;
  const mark = markOf(card);
  const hasProblem = mark !== undefined && mark !== 'info';
  const note = replication ? t(`replication.${replication}`) : requirement.value;
  return (
    <CardFrame
      requirement={requirement}
      elementId={elementId}
      className={clsx(styles.placed, hasProblem && [toneClass(mark), styles[mark]])}
    >
      <div className={styles.row}>
        {hasProblem ? (
          <ToneIcon tone={mark} label={mark === 'unknown' ? t('cards.unchecked') : undefined} />
        ) : (
          <KindIcon kind={needs.kind} />
        )}
        <p className={requirement.title ? styles.title : styles.text}>{requirement.title || requirement.text}</p>
        {details > 0 && !showsDetails && <span title={t('board.details', { count: details })}>+{details}</span>}
        <CommentMark of="card" on={id} />
        <StatusIcon requirement={requirement} />
        {findings.some(({ waiver }) => waiver) && <ShieldCheck role="img" aria-label={t('cards.waived')} />}
        {note && (
          <span className={requirement.title || requirement.text.length < 30 ? styles.note : styles.wideNote}>
            {note}
          </span>
        )}
      </div>
      {showsDetails && <DetailRows id={id} />}
    </CardFrame>
  );
});
