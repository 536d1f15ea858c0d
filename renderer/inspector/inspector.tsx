import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { isAllFixed } from '../../core/analysis/is-all-fixed';
import { classById } from '../../core/project/classes';
import { useLists } from '../cards/lists';
import { useAssessment } from '../store/analysis';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { Panel } from '../ui/panel';
import { Key, Section } from '../ui/section';
import { CardInspector, MultiCardInspector } from './card-inspector';
import { ClassInspector } from './class-inspector';
import styles from './inspector.module.css';

/** The right-hand panel, which shows the current selection. */
export function Inspector({ mayFold = false }: { mayFold?: boolean }): ReactNode {
  const t = useT();
  const subject = useSelection(({ cards, current, classId }) => JSON.stringify([cards.size === 1 && current, classId]));
  const scroller = useRef<HTMLDivElement>(null);
  const isScrolled = useRef(false);
  // Scrolling makes the browser lay the page out at once, so it is done only if there is need.
  useLayoutEffect(() => {
    if (isScrolled.current) scroller.current?.scrollTo(0, 0);
  }, [subject]);
  const isIdle = useSelection(({ cards, classId }) => cards.size === 0 && classId === undefined);
  return (
    <Panel
      name="inspector"
      label={t('inspector.title')}
      side="right"
      size="clamp(296px, 19vw, 380px)"
      isIdle={mayFold && isIdle}
      folded={<span>{t('inspector.title')}</span>}
    >
      <div
        ref={scroller}
        className={styles.inspector}
        onScroll={({ currentTarget }) => {
          isScrolled.current = currentTarget.scrollTop > 0;
        }}
      >
        <SelectionInspector />
      </div>
    </Panel>
  );
}

function SelectionInspector(): ReactNode {
  const { cards, current, classId } = useSelection();
  const card = useAssessment(current);
  const projectClass = useProject((project) => classById(project, classId));
  if (cards.size > 1) return <MultiCardInspector ids={[...cards]} />;
  if (card) return <CardInspector card={card} />;
  return projectClass ? <ClassInspector key={classId} projectClass={projectClass} /> : <FirstSteps />;
}

const STEPS = ['bring', 'drag', 'fix', 'export'] as const;
const KEYS = [
  ['1–9', 'steps.key.place'],
  ['Enter', 'cards.place-suggested'],
  ['P', 'cards.place-search'],
  ['0', 'cards.unplace'],
  ['X', 'cards.set-aside'],
  ['N', 'cards.new'],
  ['↑ ↓', 'steps.key.move'],
] as const;

/** A short getting-started guide, which the inspector shows while nothing is selected. */
function FirstSteps(): ReactNode {
  const t = useT();
  const isAllPlaced = useLists(({ placed, toPlace }) => placed > 0 && toPlace === 0);
  const isDone = {
    bring: useProject(({ requirements }) => requirements.size > 0),
    drag: isAllPlaced,
    fix: useProject((project) => isAllPlaced && isAllFixed(project)),
    export: false,
  };
  return (
    <>
      <h2 className={styles.title}>{t('steps.title')}</h2>
      <ol className={styles.steps}>
        {STEPS.map((step) => (
          <li key={step} data-done={isDone[step]} className={clsx(isDone[step] && styles.done)}>
            <strong>{t(`steps.${step}`)}</strong>
            <span>{t(`steps.${step}.how`)}</span>
          </li>
        ))}
      </ol>
      <Section title={t('steps.keys')}>
        <dl className={styles.pairs}>
          {KEYS.map(([keys, label]) => (
            <div key={keys}>
              <dt>
                <Key>{keys}</Key>
              </dt>
              <dd>{t(label)}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </>
  );
}
