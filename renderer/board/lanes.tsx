import type { CSSProperties, ReactNode } from 'react';
import type { Box } from '../../schemas/project';
import { useT } from '../store/preferences';
import styles from './board.module.css';
import { useSettledLayout } from './use-layout';

const placed = ({ x, y, width, height }: Box): CSSProperties => ({ left: x, top: y, width, height });

export function Lanes(): ReactNode {
  const t = useT();
  const { columns, lanes } = useSettledLayout();
  return (
    <>
      {[...lanes].map(([lane, box]) => (
        <div key={lane} className={styles.lane} style={placed(box)}>
          <span>{t(`board.lane.${lane}`)}</span>
        </div>
      ))}
      {[...columns].map(([column, box]) => (
        <div key={column} className={styles.column} style={placed(box)}>
          {t(`existsOn.${column}`)}
        </div>
      ))}
    </>
  );
}
