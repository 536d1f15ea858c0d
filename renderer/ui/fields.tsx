import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './fields.module.css';
import { type DraftOptions, useDraft } from './use-draft';

/** A control with its label above it. */
export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className={styles.field}>
      <span>{label}</span>
      {children}
    </label>
  );
}

/** A plain controlled input for a form's own state. Use `TextField` to edit the project. */
export function Input({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return <input className={clsx(styles.box, className)} autoComplete="off" spellCheck={false} {...rest} />;
}

/** A text area that grows with its text. */
export function TextArea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return <textarea className={clsx(styles.box, styles.area, className)} rows={1} spellCheck={false} {...rest} />;
}

type Drafted<Tag extends 'input' | 'textarea'> = DraftOptions & Omit<ComponentProps<Tag>, 'value'>;

export function TextField({ value, onCommit, live, onDone, ...rest }: Drafted<'input'>): ReactNode {
  return <Input {...rest} {...useDraft({ value, onCommit, live, onDone })} />;
}

export function LongTextField({ value, onCommit, live, onDone, ...rest }: Drafted<'textarea'>): ReactNode {
  return <TextArea {...rest} {...useDraft({ value, onCommit, live, onDone })} />;
}

export function SearchField({ label, className, ...rest }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <div className={clsx(styles.search, className)}>
      <Search aria-hidden />
      <Input type="search" aria-label={label} placeholder={label} {...rest} />
    </div>
  );
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
}

interface SelectProps<Value> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  readonly value: Value;
  readonly options: readonly Option<Value>[];
  onChange(value: Value): void;
}

export function Select<Value extends string>({ options, onChange, className, ...rest }: SelectProps<Value>): ReactNode {
  return (
    <select
      className={clsx(styles.box, className)}
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex];
        if (chosen) onChange(chosen.value);
      }}
      {...rest}
    >
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  onChange(checked: boolean): void;
}

/** The children are the label. */
export function Checkbox({ children, onChange, className, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className={clsx(styles.checkbox, className)}>
      <input type="checkbox" onChange={({ target }) => onChange(target.checked)} {...rest} />
      {children}
    </label>
  );
}
