import { GitCompare } from 'lucide-react';
import type { ReactNode } from 'react';
import { endedReviews, openReview, undecidedIn } from '../../core/review/reviews';
import type { Review } from '../../schemas/review';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useView } from '../store/view';
import { Button } from '../ui/button';
import { Empty } from '../ui/empty';
import { Panel } from '../ui/panel';
import { Hint, Row, Section } from '../ui/section';
import { AgendaEditor } from './agenda-editor';
import { useMeeting } from './meeting';
import { Minutes } from './minutes';
import { Presenter } from './presenter';
import styles from './review.module.css';

export function ReviewView(): ReactNode {
  const t = useT();
  const reviews = useProject((project) => project.reviews);
  const isPresented = useView(({ presented }) => presented === 'review');
  const shownReviewId = useMeeting((meeting) => meeting.shownReviewId);
  const active = openReview({ reviews });
  const ended = endedReviews({ reviews }).toReversed();
  const shown = ended.find(({ id }) => id === shownReviewId);
  if (active && isPresented) return <Presenter review={active} />;

  const entry = (id: string | undefined, title: string, detail?: string): ReactNode => (
    <button
      key={id}
      type="button"
      className={styles.entry}
      aria-current={id === shown?.id}
      onClick={() => useMeeting.setState({ shownReviewId: id })}
    >
      {title}
      {detail && <small>{detail}</small>}
    </button>
  );
  return (
    <div className={styles.view}>
      <Panel name="reviews" label={t('review.past')} side="left" size="clamp(232px, 17vw, 340px)">
        <div className={styles.reviews}>
          {entry(undefined, t('review.agenda'))}
          <Section title={t('review.past')}>
            {ended.length === 0 && <Hint>{t('review.past.none')}</Hint>}
            {ended.map(({ id, date, decisions }) =>
              entry(id, date, t('review.past.summary', { count: decisions.length })),
            )}
          </Section>
          {ended.some(({ baseline }) => baseline) && (
            <Button icon={GitCompare} onClick={() => runCommand('review.compare')}>
              {t('review.compare')}
            </Button>
          )}
        </div>
      </Panel>
      {shown ? <Minutes review={shown} /> : active ? <Interrupted review={active} /> : <AgendaEditor />}
    </div>
  );
}

function Interrupted({ review }: { review: Review }): ReactNode {
  const t = useT();
  const total = review.agenda.length;
  const decided = total - undecidedIn(review).length;
  return (
    <Empty title={t('review.interrupted', review)} hint={t('review.progress', { decided, total })}>
      <Row>
        <Button look="primary" autoFocus onClick={() => runCommand('review.resume')}>
          {t('review.resume')}
        </Button>
        <Button onClick={() => runCommand('review.end')}>{t('review.end')}</Button>
      </Row>
    </Empty>
  );
}
