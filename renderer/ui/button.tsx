import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';

interface Props extends ComponentProps<'button'> {
  /** `primary` marks the default button. `quiet` has no border until it is hovered. */
  readonly look?: 'plain' | 'primary' | 'quiet' | 'danger';
  readonly small?: boolean;
  readonly icon?: LucideIcon;
}

export function Button({ look = 'plain', small, icon: Icon, className, children, ...rest }: Props): ReactNode {
  return (
    <button type="button" className={clsx(styles.button, styles[look], small && styles.small, className)} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: Props & { icon: LucideIcon; label: string }): ReactNode {
  return <Button look="quiet" aria-label={label} title={label} className={clsx(styles.square, className)} {...rest} />;
}
