import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './welcome.module.css';

interface Props {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly hint: string;
  onClick(): void;
}

/** A large button on the welcome screen. */
export function WelcomeAction({ icon: Icon, title, hint, onClick }: Props): ReactNode {
  return (
    <button type="button" className={styles.action} onClick={onClick}>
      <Icon aria-hidden />
      <strong>{title}</strong>
      <span>{hint}</span>
    </button>
  );
}
