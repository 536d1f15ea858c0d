import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { create } from 'zustand';
import { groupBy } from '../../core/collections';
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

type DraftFieldProps<Tag extends 'input' | 'textarea'> = DraftOptions & Omit<ComponentProps<Tag>, 'value'>;

export function TextField({ value, onCommit, live, onDone, ...rest }: DraftFieldProps<'input'>): ReactNode {
  return <Input {...rest} {...useDraft({ value, onCommit, live, onDone })} />;
}

export function LongTextField({ value, onCommit, live, onDone, ...rest }: DraftFieldProps<'textarea'>): ReactNode {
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

export interface SelectOption<Value> {
  readonly value: Value;
  readonly label: string;
  /** The heading that it is listed under. */
  readonly group?: string;
}

interface SelectProps<Value> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  readonly value: Value;
  readonly options: readonly SelectOption<Value>[];
  onChange(value: Value): void;
}

export function Select<Value extends string>({ options, onChange, className, ...rest }: SelectProps<Value>): ReactNode {
  const groups = groupBy(options, ({ group }) => group);
  return (
    <select
      className={clsx(styles.box, className)}
      onChange={({ target }) => {
        const chosen = [...groups.values()].flat()[target.selectedIndex];
        if (chosen) onChange(chosen.value);
      }}
      {...rest}
    >
      {[...groups].map(([group, members]) => {
        const items = members.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ));
        return group === undefined ? (
          items
        ) : (
          <optgroup key={group} label={group}>
            {items}
          </optgroup>
        );
      })}
    </select>
  );
}

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  /** Only some of what it stands for is ticked. */
  readonly isMixed?: boolean;
  onChange(checked: boolean): void;
}

/** The children are the label. */
export function Checkbox({ children, isMixed = false, onChange, className, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className={clsx(styles.checkbox, className)}>
      <input
        type="checkbox"
        ref={(box) => {
          if (box) box.indeterminate = isMixed;
        }}
        onChange={({ target }) => onChange(target.checked)}
        {...rest}
      />
      {children}
    </label>
  );
}

const useRequest = create<string | undefined>(() => undefined);

/** Focuses the field with this name, now or as soon as it renders. */
export const requestFocus = (name: string): void => useRequest.setState(name, true);

export function useFocusOnRequest<Control extends HTMLInputElement | HTMLTextAreaElement>(
  name: string,
): RefObject<Control | null> {
  const field = useRef<Control>(null);
  const isRequested = useRequest((requested) => requested === name);
  useEffect(() => {
    if (!isRequested) return;
    field.current?.focus();
    field.current?.select();
    useRequest.setState(undefined, true);
  }, [isRequested]);
  return field;
}

/** Splits typed text at English or Chinese commas, dropping blanks and duplicates. */
export const splitList = (typed: string): string[] => [
  ...new Set(typed.split(/[,，、]/).flatMap((entry) => entry.trim() || [])),
];
