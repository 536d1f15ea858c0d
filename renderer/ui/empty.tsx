import type { ReactNode } from 'react';
import styles from './empty.module.css';

interface Props {
  readonly title: string;
  /** Tells the user what to do next. */
  readonly hint?: string;
  readonly role?: 'alert';
  readonly children?: ReactNode;
}

/** A placeholder for a view that has nothing to show. */
export function Empty({ title, hint, role, children }: Props): ReactNode {
  return (
    <div className={styles.empty} role={role}>
      <strong>{title}</strong>
      {hint && <p>{hint}</p>}
      {children}
    </div>
  );
}
