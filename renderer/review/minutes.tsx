import { Copy } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { fileStem } from '../../formats/write/file-names';
import { minutesOf } from '../../formats/write/minutes';
import { htmlFragment, writeHtml } from '../../formats/write/tables/write-html';
import { writeMarkdown } from '../../formats/write/tables/write-markdown';
import { message } from '../../messages/translator';
import type { Review } from '../../schemas/review';
import { Paper } from '../export/paper';
import { host } from '../host/host';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Row } from '../ui/section';
import styles from './review.module.css';

export function Minutes({ review }: { review: Review }): ReactNode {
  const t = useT();
  const project = useProject();
  const report = useMemo(() => minutesOf(project, review, t), [project, review, t]);
  const page = useMemo(() => htmlFragment(report, [], t), [report, t]);
  const save = (extension: string, contents: string): Promise<void> =>
    attempt(async () => {
      const name = await host.saveFile({
        name: `${fileStem(project.name)} ${t('minutes.name')} ${review.date}.${extension}`,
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
        <Paper html={page} />
      </section>
    </div>
  );
}
