import { GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import { runCommand } from '../commands/run-command';
import { Banner } from '../files/banner';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { showPane, useView } from '../store/view';
import { Button } from '../ui/button';
import styles from './compare.module.css';
import { stopComparing, useComparing } from './comparing';

export function ComparingBanner(): ReactNode {
  const t = useT();
  const name = useComparing((state) => state.name);
  const isListed = useView(({ view, pane }) => view === 'board' && pane === 'changes');
  if (name === undefined) return null;
  return (
    <div className={styles.banner} role="status">
      <GitCompareArrows aria-hidden />
      <p>{t('compare.comparing', { name })}</p>
      {!isListed && (
        <Button small onClick={() => showPane('changes')}>
          {t('compare.show')}
        </Button>
      )}
      <Button small onClick={stopComparing}>
        {t('compare.done')}
      </Button>
    </div>
  );
}

export function ConflictsBanner(): ReactNode {
  const t = useT();
  const count = useProject(({ conflicts }) => conflicts?.length ?? 0);
  if (count === 0) return null;
  return (
    <Banner text={t('merge.banner', { count })}>
      <Button small look="primary" onClick={() => runCommand('merge.settle')}>
        {t('merge.open')}
      </Button>
    </Banner>
  );
}
