import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { hasTwin } from '../../core/project/classes';
import type { ProjectClass } from '../../schemas/project-class';
import { useLists } from '../cards/lists';
import { useTallies } from '../problems/tallies';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { selectClass } from '../store/selection';
import { ToneIcon } from '../ui/marks';
import { Key } from '../ui/section';
import styles from './class-box.module.css';
import { layoutOf } from './layout';
import { pinClass } from './use-layout';

const STEP = 10;
const ARROWS = new Map([
  ['ArrowLeft', { x: -STEP, y: 0 }],
  ['ArrowRight', { x: STEP, y: 0 }],
  ['ArrowUp', { x: 0, y: -STEP }],
  ['ArrowDown', { x: 0, y: STEP }],
]);

/** The title selects the class and is its drag handle. Arrow keys move the class, or resize it with Shift. */
export function ClassTitle({ projectClass, index }: { projectClass: ProjectClass; index: number }): ReactNode {
  const t = useT();
  const { id, base, name, owner } = projectClass;
  const count = useLists(({ totals }) => totals.get(id));
  const problemCounts = useTallies(id);
  const isTwin = useProject((project) => hasTwin(project, projectClass));
  const nudgeGesture = useRef({});

  const nudge = (event: KeyboardEvent): void => {
    const step = ARROWS.get(event.key);
    const box = layoutOf(currentProject()).boxes.get(id);
    if (!step || !box) return;
    event.preventDefault();
    const moved = event.shiftKey
      ? { width: box.width + step.x, height: box.height + step.y }
      : { x: box.x + step.x, y: box.y + step.y };
    pinClass(id, { ...box, ...moved }, nudgeGesture.current);
  };

  return (
    <button
      type="button"
      className={styles.title}
      title={[name, owner, t(`base.${base}.summary`)].filter(Boolean).join('\n')}
      onClick={() => selectClass(id)}
      onKeyDown={nudge}
      onFocus={() => {
        nudgeGesture.current = {};
      }}
    >
      <span className={styles.line}>
        {index < 9 && <Key>{index + 1}</Key>}
        <strong>{isTwin ? name : base}</strong>
        {!isTwin && <span className={styles.role}>{t(`base.${base}.role`)}</span>}
      </span>
      <span className={styles.line}>
        <code>{isTwin ? base : name}</code>
        {problemCounts.map(([tone, total]) => (
          <span key={tone} className={styles.tally}>
            <ToneIcon tone={tone} />
            {total}
          </span>
        ))}
        {problemCounts.length === 0 && count !== undefined && <span className={styles.tally}>{count}</span>}
      </span>
    </button>
  );
}
