import type { ReactNode } from 'react';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { Checkbox } from '../ui/fields';
import { Hint, Section } from '../ui/section';

export function BlueprintSection({ projectClass: { id, base, blueprint } }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  if (base === 'Backend') return undefined;
  return (
    <Section title={t('code.view')}>
      <Checkbox
        checked={blueprint ?? false}
        onChange={(checked) => edit({ type: 'change-class', change: { id, blueprint: checked || null } })}
      >
        {t('code.blueprint')}
      </Checkbox>
      {blueprint && <Hint>{t('code.blueprint.hint')}</Hint>}
    </Section>
  );
}
