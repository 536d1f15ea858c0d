import type { ReactNode } from 'react';
import { isGone } from '../../core/import/passage';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Chip } from '../ui/marks';

/** Marks a card whose passage is no longer in its document. */
export function GoneMark({ id }: { id: string }): ReactNode {
  const t = useT();
  const isMarked = useProject(({ requirements }) => {
    const source = requirements.get(id)?.source;
    return source !== undefined && isGone(source);
  });
  if (!isMarked) return null;
  return (
    <div>
      <Chip title={t('rule.passage-gone.problem')}>{t('document.gone')}</Chip>
    </div>
  );
}
