import { ToggleGroup } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import type { SelectOption } from './fields';
import styles from './segmented.module.css';

interface Props<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly options: readonly (SelectOption<Value> & { readonly before?: ReactNode })[];
  /** A tooltip that marks the value as a guess. A guessed value is drawn dashed. */
  readonly guessed?: string;
  /** This is also called when the selected option is clicked again. */
  onChange(value: Value): void;
}

/** A row of buttons, of which one is selected. */
export function Segmented<Value extends string>({ label, value, options, guessed, onChange }: Props<Value>): ReactNode {
  return (
    <ToggleGroup.Root type="single" role="radiogroup" aria-label={label} value={value ?? ''} className={styles.group}>
      {options.map((option) => (
        <Fragment key={option.value}>
          {option.before}
          <ToggleGroup.Item
            value={option.value}
            title={option.value === value ? guessed : undefined}
            className={guessed ? styles.guessed : styles.option}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </ToggleGroup.Item>
        </Fragment>
      ))}
    </ToggleGroup.Root>
  );
}
