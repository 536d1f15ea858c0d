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

/** Selects its class, and is the handle to move it by. The arrow keys move it too, and with Shift resize it. */
export function ClassTitle({ projectClass, index }: { projectClass: ProjectClass; index: number }): ReactNode {
  const t = useT();
  const { id, base, name, owner } = projectClass;
  const count = useLists(({ totals }) => totals.get(id));
  const tally = useTallies(id);
  const isTwin = useProject((project) => hasTwin(project, projectClass));
  const nudging = useRef({});

  const nudge = (event: KeyboardEvent): void => {
    const step = ARROWS.get(event.key);
    const box = layoutOf(currentProject()).boxes.get(id);
    if (!step || !box) return;
    event.preventDefault();
    const moved = event.shiftKey
      ? { width: box.width + step.x, height: box.height + step.y }
      : { x: box.x + step.x, y: box.y + step.y };
    pinClass(id, { ...box, ...moved }, nudging.current);
  };

  return (
    <button
      type="button"
      className={styles.title}
      title={[name, owner, t(`base.${base}.summary`)].filter(Boolean).join('\n')}
      onClick={() => selectClass(id)}
      onKeyDown={nudge}
      onFocus={() => {
        nudging.current = {};
      }}
    >
      <span className={styles.line}>
        {index < 9 && <Key>{index + 1}</Key>}
        <strong>{isTwin ? name : base}</strong>
        {!isTwin && <span className={styles.role}>{t(`base.${base}.role`)}</span>}
      </span>
      <span className={styles.line}>
        <code>{isTwin ? base : name}</code>
        {tally.map(([tone, many]) => (
          <span key={tone} className={styles.tally}>
            <ToneIcon tone={tone} />
            {many}
          </span>
        ))}
        {tally.length === 0 && count !== undefined && <span className={styles.tally}>{count}</span>}
      </span>
    </button>
  );
}
