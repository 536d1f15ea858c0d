import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ToneIcon, toned } from '../ui/marks';
import styles from './banner.module.css';

export function Banner({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div className={clsx(styles.banner, toned('warning'))} role="alert">
      <ToneIcon tone="warning" />
      <p>{text}</p>
      {children}
    </div>
  );
}
