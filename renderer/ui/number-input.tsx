import type { ReactNode } from 'react';
import { message } from '../../messages/translator';
import { notify } from '../store/notices';
import { TextField } from './fields';

export interface NumberInputProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly min: number;
  readonly placeholder?: string;
  /** Receives `undefined` when the field is cleared. Anything but a number in range is refused with a notice. */
  onChange(value: number | undefined): void;
}

const MAX_VALUE = 1e9;

/** It is a text field, because one of type `number` reports text that it cannot read as empty, which clears the value. */
export function NumberInput({ label, value, min, placeholder, onChange }: NumberInputProps): ReactNode {
  const commit = (typed: string): void => {
    // Septet itself writes 100,000, and a Chinese keyboard may type full-width digits.
    const number = Number(typed.normalize('NFKC').replace(/,(?=\d{3}\b)/g, ''));
    if (typed.trim() === '') onChange(undefined);
    else if (number >= min && number <= MAX_VALUE) onChange(number);
    else notify(message('simulate.bad-number', { label, typed, min, max: MAX_VALUE }), { tone: 'warning' });
  };
  return (
    <TextField
      inputMode="decimal"
      aria-label={label}
      placeholder={placeholder}
      value={String(value ?? '')}
      onCommit={commit}
    />
  );
}
