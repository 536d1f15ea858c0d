import type { ReactNode } from 'react';
import { dutiesOf } from '../../core/duties/duties-of';
import type { Assessment } from '../../core/judge/analysis';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Section } from '../ui/section';
import styles from './rules.module.css';

export function DutiesSection({ card }: { card: Assessment }): ReactNode {
  const t = useT();
  const duties = dutiesOf(useProject(), card.requirement.id);
  if (duties.length === 0) return null;
  return (
    <Section title={t('duties.title')}>
      <ul className={styles.duties}>
        {duties.map(({ id, message }) => (
          <li key={id} data-duty={id}>
            {t(message)}
          </li>
        ))}
      </ul>
    </Section>
  );
}
