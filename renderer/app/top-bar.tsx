import { Redo2, Search, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { keysLabel } from '../commands/keys';
import { runCommand } from '../commands/run-command';
import { useOpenFile } from '../files/open-file';
import { useT } from '../store/preferences';
import { useProject, useProjectStore } from '../store/project';
import { Button, IconButton } from '../ui/button';
import { Key } from '../ui/section';
import { AppMenu } from './app-menu';
import { GameSettings } from './game-settings';
import styles from './top-bar.module.css';

export function TopBar({ tabs }: { tabs: ReactNode }): ReactNode {
  const t = useT();
  const name = useProject((project) => project.name);
  const file = useOpenFile();
  const canUndo = useProjectStore(({ past }) => past.length > 0);
  const canRedo = useProjectStore(({ future }) => future.length > 0);
  return (
    <header className={styles.bar}>
      <div className={styles.project}>
        <AppMenu />
        <h1 title={file.name ?? name}>{name}</h1>
        {file.dirty || file.name === undefined ? (
          <Button small look="quiet" title={t('app.unsaved')} onClick={() => runCommand('file.save')}>
            {file.dirty && <span aria-hidden>●</span>}
            {t('files.save')}
          </Button>
        ) : (
          <span className={styles.state}>{t('app.saved')}</span>
        )}
      </div>
      {tabs}
      <div className={styles.tools}>
        <IconButton icon={Undo2} label={t('app.undo')} disabled={!canUndo} onClick={() => runCommand('edit.undo')} />
        <IconButton icon={Redo2} label={t('app.redo')} disabled={!canRedo} onClick={() => runCommand('edit.redo')} />
        <GameSettings />
        <Button icon={Search} onClick={() => runCommand('palette.open')}>
          {t('app.palette')}
          <Key>{keysLabel('Mod+K')}</Key>
        </Button>
        <Button look="primary" onClick={() => runCommand('export.open')}>
          {t('app.export')}
        </Button>
      </div>
    </header>
  );
}
