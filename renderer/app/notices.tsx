import { clsx } from 'clsx';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismissNotice, type Notice, useNotices } from '../store/notices';
import { useT } from '../store/preferences';
import { Button, IconButton } from '../ui/button';
import { ToneIcon, toneClass } from '../ui/marks';
import styles from './notices.module.css';

export function Notices(): ReactNode {
  return (
    <div className={styles.notices} aria-live="polite">
      {useNotices().map((notice) => (
        <NoticeRow key={notice.key} notice={notice} />
      ))}
    </div>
  );
}

function NoticeRow({ notice: { key, message, tone, action } }: { notice: Notice }): ReactNode {
  const t = useT();
  const mark = tone === 'good' ? 'fine' : tone;
  const dismiss = (): void => dismissNotice(key);
  return (
    <div className={clsx(styles.notice, toneClass(mark))} role={tone === 'good' ? 'status' : 'alert'}>
      <ToneIcon tone={mark} />
      <p>{t(message)}</p>
      {action && (
        <Button
          small
          onClick={() => {
            dismiss();
            action.perform();
          }}
        >
          {t(action.label)}
        </Button>
      )}
      <IconButton small icon={X} label={t('app.dismiss')} onClick={dismiss} />
    </div>
  );
}
