import { Copy, GitCompare, Inbox, Send } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { openItems } from '../../core/review/progress';
import { activeReview, endedReviews, reviewLabel } from '../../core/review/reviews';
import { fileStem } from '../../formats/write/file-names';
import { minutesOf } from '../../formats/write/minutes';
import { htmlFragment, writeHtml } from '../../formats/write/tables/write-html';
import { writeMarkdown } from '../../formats/write/tables/write-markdown';
import { message } from '../../messages/translator';
import type { Review } from '../../schemas/review';
import { runCommand } from '../commands/run-command';
import { ShadowHtml } from '../export/shadow-html';
import { host } from '../host/host';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useView } from '../store/view';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Empty } from '../ui/empty';
import { Panel } from '../ui/panel';
import { Hint, Row, Section } from '../ui/section';
import { AgendaEditor } from './agenda-editor';
import { useMeeting } from './meeting';
import { Presenter } from './presenter';
import styles from './review.module.css';

export function ReviewView(): ReactNode {
  const t = useT();
  const reviews = useProject((project) => project.reviews);
  const hasCards = useProject((project) => project.requirements.size > 0);
  const isPresented = useView(({ presented }) => presented === 'review');
  const shownReviewId = useMeeting((meeting) => meeting.shownReviewId);
  const active = activeReview({ reviews });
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
          {hasCards && (
            <Section title={t('send.section')}>
              <Button icon={Send} onClick={() => runCommand('review.send')}>
                {t('send.button')}
              </Button>
              <Button icon={Inbox} onClick={() => runCommand('review.bring-back')}>
                {t('answers.button')}
              </Button>
            </Section>
          )}
          <Section title={t('review.past')}>
            {ended.length === 0 && <Hint>{t('review.past.none')}</Hint>}
            {ended.map((each) =>
              entry(
                each.id,
                reviewLabel({ reviews }, each),
                t('review.past.summary', { count: each.decisions.length }),
              ),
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
  const decided = total - openItems(useProject(), review).length;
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

function Minutes({ review }: { review: Review }): ReactNode {
  const t = useT();
  const project = useProject();
  const report = useMemo(() => minutesOf(project, review, t), [project, review, t]);
  const page = useMemo(() => htmlFragment(report, []), [report]);
  const save = (extension: string, contents: string): Promise<void> =>
    attempt(async () => {
      const name = await host.saveFile({
        name: `${fileStem(project.name)} ${t('minutes.name')} ${reviewLabel(project, review)}.${extension}`,
        contents,
      });
      if (name !== undefined) notify(message('minutes.saved', { name }));
    });
  return (
    <div className={styles.page}>
      <Row>
        <Button look="primary" autoFocus onClick={() => save('md', writeMarkdown(report))}>
          {t('minutes.save', { format: 'Markdown' })}
        </Button>
        <Button onClick={() => save('html', writeHtml(report, [], t))}>{t('minutes.save', { format: 'HTML' })}</Button>
        <Button icon={Copy} onClick={() => copyText(writeMarkdown(report), page)}>
          {t('app.copy')}
        </Button>
      </Row>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
      <section className={styles.paper} tabIndex={0} aria-label={t('minutes.name')}>
        <ShadowHtml html={page} />
      </section>
    </div>
  );
}
