import { ArrowRight, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { setTransition } from '../../../core/simulate/match-flow-edits';
import type { Transition } from '../../../schemas/match-flow';
import { useT } from '../../store/preferences';
import { currentProject, edit } from '../../store/project';
import { Button } from '../../ui/button';
import { Select } from '../../ui/fields';
import styles from './match.module.css';

export function NewTransition({
  states,
  transitions,
}: {
  states: readonly string[];
  transitions: readonly Transition[];
}): ReactNode {
  const t = useT();
  const [chosen, choose] = useState<{ from?: string; to?: string }>({});
  const existing = (state: string | undefined): string | undefined => states.find((each) => each === state);
  // The newest state is the default target, because it is the most likely to have no incoming transition.
  const [from, to] = [existing(chosen.from) ?? 'InProgress', existing(chosen.to) ?? states.at(-1) ?? 'InProgress'];
  const options = states.map((value) => ({ value, label: value }));
  return (
    <div className={styles.line}>
      <Select
        aria-label={t('simulate.match.from')}
        value={from}
        options={options}
        onChange={(next) => choose({ from: next, to })}
      />
      <ArrowRight aria-hidden />
      <Select
        aria-label={t('simulate.match.to')}
        value={to}
        options={options}
        onChange={(next) => choose({ from, to: next })}
      />
      <Button
        icon={Plus}
        disabled={transitions.some((each) => each.from === from && each.to === to)}
        onClick={() => edit(setTransition(currentProject(), { from, to }, []))}
      >
        {t('simulate.match.add-transition')}
      </Button>
    </div>
  );
}
