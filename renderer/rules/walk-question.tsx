import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import type { DecidingNeed } from '../../core/judge/possibilities';
import { useT } from '../store/preferences';
import { Chip } from '../ui/marks';
import { Key } from '../ui/section';
import styles from './rules.module.css';
import { CHOICES, type Choice } from './walk-choices';

interface Props {
  readonly question: DecidingNeed;
  readonly suggested: Choice['value'];
  onAnswer(value: Choice['value']): void;
}

const ARROWS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** A number key picks an answer. The focus starts on the suggested answer, so Enter accepts it. */
export function WalkQuestion({ question, suggested, onAnswer }: Props): ReactNode {
  const t = useT();
  const group = useRef<HTMLFieldSetElement>(null);
  const choices = CHOICES[question];
  const first = Math.max(
    0,
    choices.findIndex(({ value }) => value === suggested),
  );
  useEffect(() => group.current?.querySelectorAll('button')[first]?.focus(), [first]);

  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const numbered = choices[Number(event.key) - 1];
    const step = ARROWS[event.key];
    if (numbered) onAnswer(numbered.value);
    else if (step) group.current?.querySelectorAll('button')[(index + step + choices.length) % choices.length]?.focus();
    if (numbered || step) event.preventDefault();
  };
  return (
    <fieldset ref={group} className={styles.question}>
      <legend>{t(`need.${question}`)}</legend>
      {choices.map(({ value, label, hint }, index) => (
        <button
          key={label}
          type="button"
          onClick={() => onAnswer(value)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          <Key>{index + 1}</Key>
          <strong>{t(label)}</strong>
          <span>{t(hint)}</span>
          {value === suggested && <Chip dashed>{t('walk.suggested')}</Chip>}
        </button>
      ))}
    </fieldset>
  );
}
