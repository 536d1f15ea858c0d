import { useViewport } from '@xyflow/react';
import { Map as MapIcon, Maximize, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { runCommand } from '../commands/run-command';
import { usePreferences, useT } from '../store/preferences';
import { Button, IconButton } from '../ui/button';
import styles from './board.module.css';

export function BoardTools(): ReactNode {
  const t = useT();
  const hasMinimap = usePreferences(({ minimap }) => minimap);
  const percent = Math.round(useViewport().zoom * 100);
  return (
    <div className={styles.tools}>
      <Button small look="quiet" icon={Plus} title={t('class.add')} onClick={() => runCommand('class.add')}>
        {t('class.add.short')}
      </Button>
      <IconButton
        small
        icon={MapIcon}
        label={t('board.minimap')}
        aria-pressed={hasMinimap}
        onClick={() => runCommand('board.minimap')}
      />
      <IconButton small icon={Minus} label={t('board.zoom-out')} onClick={() => runCommand('board.zoom-out')} />
      <span className={styles.zoom}>{percent}%</span>
      <IconButton small icon={Plus} label={t('board.zoom-in')} onClick={() => runCommand('board.zoom-in')} />
      <IconButton small icon={Maximize} label={t('board.fit')} onClick={() => runCommand('board.fit')} />
    </div>
  );
}
