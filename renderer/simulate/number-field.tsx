import type { ReactNode } from 'react';
import { NumberInput, type NumberInputProps } from '../ui/number-input';
import styles from './page.module.css';

/** A compact number input. `showsLabel` puts its label beside it. */
export function NumberField({ showsLabel, ...input }: NumberInputProps & { showsLabel?: boolean }): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: NumberInput is the control
    <label className={styles.number}>
      {showsLabel && input.label}
      <NumberInput {...input} />
    </label>
  );
}
