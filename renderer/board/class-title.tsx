import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { classById, purposeOf } from '../../core/project/classes';
import { inheritedCardCount } from '../../core/project/inheritance';
import type { ProjectClass } from '../../schemas/project-class';
import { useLists } from '../cards/lists';
import { CommentMark } from '../comments/comment-mark';
import { useProblemCounts } from '../problems/problem-counts';
import { useKeyOf } from '../store/map';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { selectClass, useSelection } from '../store/selection';
import { ToneIcon, toneClass } from '../ui/marks';
import { Key } from '../ui/section';
import type { Slot } from './arrangement';
import styles from './class-box.module.css';
import { openClass } from './folds';
import { currentLayout, pinClass, toggleClass } from './use-layout';

const STEP = 10;
const ARROWS = new Map([
  ['ArrowLeft', { x: -STEP, y: 0 }],
  ['ArrowRight', { x: STEP, y: 0 }],
  ['ArrowUp', { x: 0, y: -STEP }],
  ['ArrowDown', { x: 0, y: STEP }],
]);

interface Props extends Slot {
  readonly isUnfolded: boolean;
}

/** The title selects the class, opens it, and is its drag handle. Arrow keys move the class, or resize it with Shift. */
export function ClassTitle({ projectClass, role, depth, isUnfolded }: Props): ReactNode {
  const t = useT();
  const { id, base, name, owner } = projectClass;
  const key = useKeyOf(id);
  const count = useLists(({ totals }) => totals.get(id));
  const nudgeGesture = useRef({});
  const title = useRef<HTMLButtonElement>(null);
  // Back from the class's page, the keyboard goes on from where it was.
  useEffect(() => {
    if (document.activeElement === document.body && useSelection.getState().classId === id)
      title.current?.focus({ preventScroll: true });
  }, [id]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS.get(event.key);
    const box = currentLayout().boxes.get(id);
    if (event.key === 'Enter') openClass(id);
    if (!step || !box) return;
    event.preventDefault();
    const moved = event.shiftKey
      ? { width: box.width + step.x, height: box.height + step.y }
      : { x: box.x + step.x, y: box.y + step.y };
    pinClass(id, { ...box, ...moved }, nudgeGesture.current);
  };
  // It is for the pointer alone, since the keyboard has a command for it.
  const chevron = (
    <i
      aria-hidden
      data-fold={isUnfolded ? '▾' : '▸'}
      className={clsx(styles.chevron, 'nodrag')}
      onClick={(event) => {
        event.stopPropagation();
        toggleClass(id);
      }}
      onDoubleClick={(event) => event.stopPropagation()}
    />
  );
  const isLarge = role === 'framework';
  return (
    <button
      ref={title}
      type="button"
      className={styles.title}
      style={{ '--depth': role === 'part' ? depth : 0 }}
      title={[`${name} : ${base}`, owner, purposeOf(projectClass, t)].filter(Boolean).join('\n')}
      aria-keyshortcuts={[...ARROWS.keys(), 'Enter'].join(' ')}
      onClick={() => selectClass(id)}
      onDoubleClick={() => openClass(id)}
      onKeyDown={onKeyDown}
      onFocus={() => {
        nudgeGesture.current = {};
      }}
    >
      <span className={styles.line}>
        {!isLarge && chevron}
        {key !== undefined && <Key>{key}</Key>}
        {role === 'parent' && <small>{t('board.parent')}</small>}
        <strong>{isLarge ? base : name}</strong>
        {!isLarge && <ProblemTallies id={id} />}
        <CommentMark of="class" on={id} />
        <CardTally projectClass={projectClass} count={count} isLarge={isLarge} />
      </span>
      {isLarge && (
        <span className={styles.line}>
          {chevron}
          <NameLine projectClass={projectClass} />
          <ProblemTallies id={id} />
        </span>
      )}
    </button>
  );
}

function CardTally({
  projectClass: { base, rows },
  count,
  isLarge,
}: {
  projectClass: ProjectClass;
  count?: number;
  isLarge: boolean;
}): ReactNode {
  const t = useT();
  if (rows?.length) return <span className={styles.tally}>{t('board.rows', { count: rows.length })}</span>;
  if (count === undefined) return isLarge && <span className={styles.role}>{t(`base.${base}.role`)}</span>;
  return (
    <span className={styles.tally} title={t('cards.count', { count })}>
      {count}
    </span>
  );
}

function ProblemTallies({ id }: { id: string }): ReactNode {
  const t = useT();
  return useProblemCounts(id).map(([tone, total]) => (
    <span key={tone} className={clsx(styles.tally, styles.problems, toneClass(tone))}>
      <ToneIcon tone={tone} label={tone === 'unknown' ? t('cards.unchecked') : undefined} />
      {total}
    </span>
  ));
}

function NameLine({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const parent = useProject((project) => classById(project, projectClass.parent)?.name);
  const count = useProject((project) => inheritedCardCount(project, projectClass));
  if (parent === undefined) return <code>{projectClass.name}</code>;
  const title = t('class.inherits.cards', { count, name: parent });
  return (
    <>
      <code title={title}>
        {projectClass.name} : {parent}
      </code>
      {count > 0 && (
        <span className={styles.tally} title={title} data-inherited={count}>
          +{count}
        </span>
      )}
    </>
  );
}
