import type { ReactNode } from 'react';
import { columnsOf } from '../../core/contract/table-columns';
import type { ProjectClass } from '../../schemas/project-class';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { Hint, Section } from '../ui/section';

export function RowsSection({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const isTable = projectClass.base === 'DataTable';
  const columns = useProject((project) => (isTable ? columnsOf(project, projectClass).length : 0));
  if (!isTable) return null;
  const open = async (): Promise<unknown> => (await import('./rows-dialog')).editRows(projectClass);
  return (
    <Section title={t('rows.title')}>
      <Hint>{t('rows.size', { count: projectClass.rows?.length ?? 0, columns })}</Hint>
      <Button onClick={() => attempt(open)}>{t('rows.edit')}</Button>
    </Section>
  );
}
