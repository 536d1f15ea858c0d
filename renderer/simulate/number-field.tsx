import type { ReactNode } from 'react';
import { TextField } from '../ui/fields';
import styles from './page.module.css';

interface Props {
  readonly label: string;
  /** Shows the label beside the field. */
  readonly showsLabel?: boolean;
  readonly value: number | undefined;
  readonly min: number;
  readonly placeholder?: string;
  /** Receives `undefined` when the field is cleared. A number out of range is ignored. */
  onChange(value: number | undefined): void;
}

const MAX_VALUE = 1e9;

export function NumberField({ label, showsLabel, value, min, placeholder, onChange }: Props): ReactNode {
  const commit = (typed: string): void => {
    if (typed.trim() === '') onChange(undefined);
    else if (Number(typed) >= min && Number(typed) <= MAX_VALUE) onChange(Number(typed));
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: TextField is the control
    <label className={styles.number}>
      {showsLabel && label}
      <TextField
        type="number"
        aria-label={label}
        min={min}
        step="any"
        placeholder={placeholder}
        value={String(value ?? '')}
        onCommit={commit}
      />
    </label>
  );
}
