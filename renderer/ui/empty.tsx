import type { ReactNode } from 'react';
import styles from './empty.module.css';

interface Props {
  readonly title: string;
  /** What to do about it. */
  readonly hint?: string;
  readonly role?: 'alert';
  readonly children?: ReactNode;
}

/** Stands where there is nothing to show yet. */
export function Empty({ title, hint, role, children }: Props): ReactNode {
  return (
    <div className={styles.empty} role={role}>
      <strong>{title}</strong>
      {hint && <p>{hint}</p>}
      {children}
    </div>
  );
}
