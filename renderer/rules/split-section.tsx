import { Split } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Assessment } from '../../core/judge/analysis';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Hint, Section } from '../ui/section';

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
