import type { ReactNode } from 'react';
import styles from './section.module.css';

/** A titled part of a panel. `aside` is shown at the end of the title's line. */
export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.section}>
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** A dimmed line of explanation. */
export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

/** Lays controls out in a row that wraps. */
export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function Key({ children }: { children: ReactNode }): ReactNode {
  return <kbd className={styles.key}>{children}</kbd>;
}
