import { Plus, Trash2 } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { isEngineState } from '../../../core/engine/match-states';
import { addState, removeState, renameState } from '../../../core/simulate/match-flow-edits';
import { message } from '../../../messages/translator';
import type { Transition } from '../../../schemas/match-flow';
import { notify } from '../../store/notices';
import { useT } from '../../store/preferences';
import { currentProject, edit } from '../../store/project';
import { Button, IconButton } from '../../ui/button';
import { Input, TextField } from '../../ui/fields';
import { ToneIcon } from '../../ui/marks';
import { Hint, Section } from '../../ui/section';
import styles from './match.module.css';

export function OwnStates({
  states,
  transitions,
}: {
  states: readonly string[];
  transitions: readonly Transition[];
}): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState('');

  const isFree = (name: string): boolean => {
    const isTaken = isEngineState(name) || states.includes(name);
    if (isTaken) notify(message('simulate.match.taken', { name }), { tone: 'warning' });
    return name !== '' && !isTaken;
  };
  const add = (event: FormEvent): void => {
    event.preventDefault();
    if (!isFree(typed.trim())) return;
    edit(addState(currentProject(), typed.trim()));
    setTyped('');
  };
  const rename = (old: string, name: string): void => {
    if (name !== old && isFree(name)) edit(renameState(currentProject(), old, name));
  };
  const warningFor = (name: string): string | undefined => {
    if (!transitions.some(({ to }) => to === name)) return t('simulate.match.unreached', { name });
    return transitions.some(({ from }) => from === name) ? undefined : t('simulate.match.dead-end', { name });
  };

  return (
    <Section title={t('simulate.match.own-states')}>
      {states.map((name) => (
        <div key={name}>
          <div className={styles.line}>
            <TextField
              aria-label={t('simulate.match.state-name', { name })}
              value={name}
              onCommit={(next) => rename(name, next.trim())}
            />
            <IconButton
              icon={Trash2}
              label={t('simulate.match.remove-state', { name })}
              onClick={() => edit(removeState(currentProject(), name))}
            />
          </div>
          {warningFor(name) && (
            <Hint>
              <ToneIcon tone="info" /> {warningFor(name)}
            </Hint>
          )}
        </div>
      ))}
      <form className={styles.line} onSubmit={add}>
        <Input
          aria-label={t('simulate.match.new-state')}
          placeholder={t('simulate.match.new-state')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" icon={Plus} disabled={typed.trim() === ''}>
          {t('simulate.match.add-state')}
        </Button>
      </form>
    </Section>
  );
}
