import type { ReactNode } from 'react';
import { TextField } from '../ui/fields';
import styles from './page.module.css';

interface Props {
  readonly label: string;
  /** Shows the label beside the field. */
  readonly named?: boolean;
  readonly value: number | undefined;
  readonly least: number;
  readonly placeholder?: string;
  /** An emptied field gives `undefined`. A number out of range is dropped. */
  onChange(value: number | undefined): void;
}

const MOST = 1e9;

export function NumberField({ label, named, value, least, placeholder, onChange }: Props): ReactNode {
  const commit = (typed: string): void => {
    if (typed.trim() === '') onChange(undefined);
    else if (Number(typed) >= least && Number(typed) <= MOST) onChange(Number(typed));
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: TextField is the control
    <label className={styles.number}>
      {named && label}
      <TextField
        type="number"
        aria-label={label}
        min={least}
        step="any"
        placeholder={placeholder}
        value={String(value ?? '')}
        onCommit={commit}
      />
    </label>
  );
}
