import { Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { dutiesOf } from '../../core/analysis/duties-of';
import type { Assessment } from '../../core/rules/finding';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { Hint, Section } from '../ui/section';
import styles from './rules.module.css';

/** Offers to split an unplaced card. For a placed card, splitting is offered as the first fix of its problem. */
export function SplitSection({ card: { answer, holder, requirement, sure } }: { card: Assessment }): ReactNode {
  const t = useT();
  if (answer.best !== 'split' || holder || requirement.skip) return null;
  return (
    <Section title={t('walk.split')}>
      <Hint>{t('walk.split.hint')}</Hint>
      <Button look={sure ? 'primary' : 'plain'} icon={Split} onClick={() => runCommand('card.split')}>
        {t('split.command')}
      </Button>
    </Section>
  );
}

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
