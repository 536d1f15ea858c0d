import type { ReactNode } from 'react';
import type { ImportPlan } from '../../core/cards/planning/import-plan';
import type { Project } from '../../schemas/project';
import { useT } from '../store/preferences';
import { Field, Select } from '../ui/fields';
import styles from './import-preview.module.css';

interface Props {
  readonly project: Project;
  readonly plans: readonly ImportPlan[];
  readonly shown: number;
  onShow(index: number): void;
  onVersionOf(id: string | null): void;
}

/** Lets the user pick which document to preview, and which stored document it is a new version of. */
export function DocumentChoice({ project, plans, shown, onShow, onVersionOf }: Props): ReactNode {
  const t = useT();
  const plan = plans[shown];
  const stored = project.documents.filter(({ id }) => plans.every((each) => each === plan || each.document.id !== id));
  return (
    <div className={styles.choices}>
      {plans.length > 1 && (
        <Field label={t('document.pane')}>
          <Select
            value={String(shown)}
            options={plans.map(({ document }, index) => ({ value: String(index), label: document.name }))}
            onChange={(index) => onShow(Number(index))}
          />
        </Field>
      )}
      {stored.length > 0 && (
        <Field label={t('import.as')}>
          <Select
            value={plan?.replaces === undefined ? '' : plan.document.id}
            options={[
              { value: '', label: t('import.as-new') },
              ...stored.map(({ id, name }) => ({ value: id, label: t('import.as-version', { name }) })),
            ]}
            onChange={(id) => onVersionOf(id || null)}
          />
        </Field>
      )}
      {plan?.notices.map((notice) => (
        <p key={notice.id} className={styles.notice}>
          {t(notice)}
        </p>
      ))}
    </div>
  );
}
