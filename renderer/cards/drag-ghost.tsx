import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { ToneIcon, toned } from '../ui/marks';
import styles from './card.module.css';
import { useDrag, usePointer } from './drag';

function followPointer(dragPreview: HTMLElement | null): () => void {
  const move = ({ x, y }: { x: number; y: number }): void => {
    dragPreview?.style.setProperty('transform', `translate(${x + 10}px, ${y + 10}px)`);
  };
  move(usePointer.getState());
  return usePointer.subscribe(move);
}

/** Shows the dragged card at the pointer, with the verdict of the class under it. */
export function DragGhost(): ReactNode {
  const t = useT();
  const { ids, verdicts, over } = useDrag();
  const text = useProject(({ requirements }) => requirements.get(ids[0] ?? '')?.text);
  if (text === undefined) return null;
  const verdict = over?.classId === undefined ? undefined : verdicts.get(over.classId);
  return (
    <div ref={followPointer} className={styles.dragPreview}>
      <p className={styles.text}>{ids.length > 1 ? t('cards.count', { count: ids.length }) : text}</p>
      {verdict && (
        <p className={clsx(styles.reason, toned(verdict.tone))}>
          <ToneIcon tone={verdict.tone} /> {t(verdict.reason)}
        </p>
      )}
    </div>
  );
}
