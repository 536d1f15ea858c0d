import type { ReactNode } from 'react';
import type { ImportPlan } from '../../core/cards/planning/import-plan';
import { ENCODINGS, type Encoding } from '../../schemas/encoding';
import type { Project } from '../../schemas/project';
import { useT } from '../store/preferences';
import { Field, Select } from '../ui/fields';
import styles from './import-preview.module.css';

interface Props {
  readonly project: Project;
  readonly plans: readonly ImportPlan[];
  readonly shown: number;
  /** Absent where there is nothing to choose: for pasted text, and for Word, Excel and PDF. */
  readonly encoding: Encoding | undefined;
  onEncoding(encoding: Encoding): void;
  onShow(index: number): void;
  onVersionOf(id: string | null): void;
}

/** Lets the user pick which document to preview, its encoding, and which stored document it is a new version of. */
export function DocumentChoice({ project, plans, shown, encoding, onEncoding, onShow, onVersionOf }: Props): ReactNode {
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
      {encoding && (
        <Field label={t('import.encoding')}>
          <Select
            value={encoding}
            options={ENCODINGS.map((value) => ({ value, label: t(`import.encoding.${value}`) }))}
            onChange={onEncoding}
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
