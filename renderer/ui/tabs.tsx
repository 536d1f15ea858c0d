import { clsx } from 'clsx';
import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import type { SelectOption } from './fields';
import styles from './tabs.module.css';

interface Props<Value> {
  readonly value: Value;
  readonly className?: string;
  onChange(value: Value): void;
  readonly label: string;
  readonly options: readonly SelectOption<Value>[];
  /** Renders a custom bar around the tabs. */
  bar?(tabs: ReactNode): ReactNode;
  /** The selected tab's content, in a flex column that fills the remaining space. */
  readonly children: ReactNode;
}

export function Tabs<Value extends string>({
  value,
  options,
  label,
  onChange,
  bar,
  className,
  children,
}: Props<Value>): ReactNode {
  const tabs = (
    <Radix.List aria-label={label} className={styles.list}>
      {options.map((option) => (
        <Radix.Trigger
          key={option.value}
          value={option.value}
          className={styles.tab}
          onFocus={() => onChange(option.value)}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </Radix.Trigger>
      ))}
    </Radix.List>
  );
  return (
    <Radix.Root value={value} className={clsx(styles.column, className)}>
      {bar ? bar(tabs) : <div className={styles.bar}>{tabs}</div>}
      <Radix.Content value={value} tabIndex={-1} className={styles.column}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
