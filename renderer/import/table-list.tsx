import type { ReactNode } from 'react';
import { withColumnRole } from '../../core/cards/drafting/choose-columns';
import type { ImportPlan } from '../../core/cards/planning/import-plan';
import { type Block, COLUMN_ROLES } from '../../schemas/outline';
import { useT } from '../store/preferences';
import { Field, Select } from '../ui/fields';
import { WindowedList } from '../ui/windowed-list';
import styles from './import-preview.module.css';

interface Props {
  readonly plan: ImportPlan;
  onChange(blocks: readonly Block[]): void;
}

/** Shows each table's column roles, and the first card that they produce. */
export function TableList({ plan, onChange }: Props): ReactNode {
  const t = useT();
  const options = COLUMN_ROLES.map((role) => ({ value: role, label: t(`import.role.${role}`) }));
  return (
    <WindowedList items={plan.tables} rowHeight={150} keyOf={({ block }) => String(block)}>
      {({ block, section, columns, example }) => (
        <>
          <h3 className={styles.title}>{section ?? t('import.no-section')}</h3>
          <div className={styles.columns}>
            {columns.map(({ header, sample, role }, column) => (
              <div key={column}>
                <Field label={header || t('import.column', { number: column + 1 })}>
                  <Select
                    value={role}
                    options={options}
                    onChange={(next) => onChange(withColumnRole(plan.document.blocks, block, column, next))}
                  />
                </Field>
                <span className={styles.excerpt}>{sample}</span>
              </div>
            ))}
          </div>
          <p className={styles.example}>
            {example === undefined ? t('import.no-example') : t('import.example', { text: example })}
          </p>
        </>
      )}
    </WindowedList>
  );
}
