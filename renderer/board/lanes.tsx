import { ChevronDown, ChevronRight } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { LayoutBox } from '../../schemas/project';
import { useT } from '../store/preferences';
import styles from './board.module.css';
import { toggleFolder, useFolds } from './folds';
import { useLayout } from './use-layout';

const boxStyle = ({ x, y, width, height }: LayoutBox): CSSProperties => ({ left: x, top: y, width, height });

/** What lies behind the classes: where they exist, how long they live, and their folders. */
export function Lanes(): ReactNode {
  const t = useT();
  const { columns, lanes, folders } = useLayout();
  const folded = useFolds((folds) => folds.folders);
  return (
    <>
      {[...lanes].map(([lane, box]) => (
        <div key={lane} data-lane={lane} className={styles.lane} style={boxStyle(box)}>
          {lane !== 'own' && <span>{t(`board.lane.${lane}`)}</span>}
        </div>
      ))}
      {[...columns].map(([column, box]) => (
        <div key={column} className={styles.column} style={boxStyle(box)}>
          {t(`existsOn.${column}`)}
        </div>
      ))}
      {folders.map(({ name, count, ...box }) => (
        <button
          key={`${name} ${box.x}`}
          type="button"
          data-folder={name}
          aria-expanded={!folded.has(name)}
          className={`${styles.folder} nopan`}
          style={boxStyle(box)}
          onClick={() => toggleFolder(name)}
        >
          {folded.has(name) ? <ChevronRight aria-hidden /> : <ChevronDown aria-hidden />}
          <span>{name || t('board.no-folder')}</span>
          {folded.has(name) && count}
        </button>
      ))}
    </>
  );
}
