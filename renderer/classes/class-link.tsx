import type { ReactNode } from 'react';
import type { ProjectClass } from '../../schemas/project-class';
import { selectClass } from '../store/selection';
import { ClassName } from '../ui/marks';
import styles from './classes.module.css';

/** A class's name, which selects it. */
export function ClassLink({ to: { id, base, name } }: { to: ProjectClass }): ReactNode {
  return (
    <button type="button" className={styles.link} onClick={() => selectClass(id)}>
      <ClassName base={base}>{name}</ClassName>
    </button>
  );
}
