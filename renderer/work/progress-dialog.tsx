import type { ReactNode } from 'react';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import styles from './progress-dialog.module.css';
import type { Progress } from './report';

interface Props {
  useProgress(): Progress;
  onCancel(): void;
}

export function ProgressDialog({ useProgress, onCancel }: Props): ReactNode {
  const t = useT();
  const { doing, share } = useProgress();
  return (
    <Dialog title={t('import.working')} actions={<Button onClick={() => onCancel()}>{t('app.cancel')}</Button>}>
      <p className={styles.doing}>{t(doing)}</p>
      <progress className={styles.bar} aria-label={t(doing)} value={share} />
    </Dialog>
  );
}
