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
  return (
    <div className={styles.tools}>
      <div>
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
      </div>
      <div>
        <IconButton small icon={Minus} label={t('board.zoom-out')} onClick={() => runCommand('board.zoom-out')} />
        <Zoom />
        <IconButton small icon={Plus} label={t('board.zoom-in')} onClick={() => runCommand('board.zoom-in')} />
        <IconButton small icon={Maximize} label={t('board.fit')} onClick={() => runCommand('board.fit')} />
      </div>
    </div>
  );
}

function Zoom(): ReactNode {
  return <span className={styles.zoom}>{Math.round(useViewport().zoom * 100)}%</span>;
}
