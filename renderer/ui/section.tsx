import type { ReactNode } from 'react';
import styles from './section.module.css';

/** A titled part of a panel. `aside` stands at the end of the title's line. */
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

/** A faint line of explanation. */
export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

/** Controls side by side, wrapping where they must. */
export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function Key({ children }: { children: ReactNode }): ReactNode {
  return <kbd className={styles.key}>{children}</kbd>;
}
