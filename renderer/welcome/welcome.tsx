import type { ReactNode } from 'react';
import { features } from '../app/features';
import { Parts } from '../app/parts';
import styles from './welcome.module.css';

export function Welcome(): ReactNode {
  return (
    <main className={styles.welcome}>
      <h1>Septet</h1>
      <Parts of={features.welcomeActions} props={{}} />
    </main>
  );
}
