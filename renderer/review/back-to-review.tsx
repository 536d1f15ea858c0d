import { Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { runCommand } from '../commands/run-command';
import styles from '../compare/compare.module.css';
import { useT } from '../store/preferences';
import { useView } from '../store/view';
import { Button } from '../ui/button';
import { Key } from '../ui/section';

/** Leads back to the slide while the meeting looks at another view, as after "Show me". */
export function BackToReview(): ReactNode {
  const t = useT();
  const isAway = useView(({ view, presented }) => presented === 'review' && view !== presented);
  if (!isAway) return null;
  return (
    <div className={styles.banner} role="status">
      <Presentation aria-hidden />
      <p>{t('review.away')}</p>
      <Button small onClick={() => runCommand('review.resume')}>
        <Key>F5</Key>
        {t('review.back')}
      </Button>
    </div>
  );
}
