import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProjectClass } from '../../schemas/project-class';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';

export function ClassPageSection({ projectClass: { id } }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const open = async (): Promise<void> =>
    (await import('./export-dialog')).openExport({ subject: 'contract', part: { by: 'class', key: id } });
  return (
    <Button icon={FileText} onClick={() => void attempt(open)}>
      {t('export.class-page')}
    </Button>
  );
}
