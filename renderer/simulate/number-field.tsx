import type { ReactNode } from 'react';
import { message } from '../../messages/translator';
import { notify } from '../store/notices';
import { TextField } from '../ui/fields';
import styles from './page.module.css';

interface Props {
  readonly label: string;
  /** Shows the label beside the field. */
  readonly showsLabel?: boolean;
  readonly value: number | undefined;
  readonly min: number;
  readonly placeholder?: string;
  /** Receives `undefined` when the field is cleared. Anything but a number in range is refused with a notice. */
  onChange(value: number | undefined): void;
}

const MAX_VALUE = 1e9;

export function NumberField({ label, showsLabel, value, min, placeholder, onChange }: Props): ReactNode {
  const commit = (typed: string): void => {
    // The page itself writes 100,000, and a Chinese keyboard may type full-width digits.
    const number = Number(typed.normalize('NFKC').replace(/,(?=\d{3}\b)/g, ''));
    if (typed.trim() === '') onChange(undefined);
    else if (number >= min && number <= MAX_VALUE) onChange(number);
    else notify(message('simulate.bad-number', { label, typed, min, max: MAX_VALUE }), { tone: 'warning' });
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: TextField is the control
    <label className={styles.number}>
      {showsLabel && label}
      <TextField
        // A field of type `number` reports text that it cannot read as empty, which would clear the value.
        inputMode="decimal"
        aria-label={label}
        placeholder={placeholder}
        value={String(value ?? '')}
        onCommit={commit}
      />
    </label>
  );
}
