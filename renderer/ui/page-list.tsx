import type { ReactNode } from 'react';
import type { SelectOption } from './fields';
import styles from './page-list.module.css';

export interface PageListItem<Value> extends SelectOption<Value> {
  /** A dimmed second line. */
  readonly hint?: string;
  /** Shown at the end of the line, such as a count of problems. */
  readonly mark?: ReactNode;
}

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly groups: readonly { readonly title?: string; readonly pages: readonly PageListItem<Value>[] }[];
  onChange(value: Value): void;
}

/** A navigation list at the left of a view. */
export function PageList<Value extends string>({ label, value, groups, onChange }: Props<Value>): ReactNode {
  return (
    <nav className={styles.list} aria-label={label}>
      {groups.map(({ title = '', pages }) => (
        <div key={title}>
          {title && <h2>{title}</h2>}
          {pages.map((page) => (
            <button
              key={page.value}
              type="button"
              aria-current={page.value === value && 'page'}
              onClick={() => onChange(page.value)}
            >
              <span>{page.label}</span>
              {page.mark}
              {page.hint && <small>{page.hint}</small>}
            </button>
          ))}
        </div>
      ))}
    </nav>
  );
}
