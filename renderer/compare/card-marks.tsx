import { clsx } from 'clsx';
import { GitMerge, type LucideIcon, MoveRight, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { memoize } from '../../core/memoize';
import type { Translator } from '../../messages/translator';
import type { Conflict } from '../../schemas/conflict';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { type Tone, toneClass } from '../ui/marks';
import styles from './compare.module.css';
import { useComparing } from './comparing';
import type { CardDifferences } from './differences-of';

interface ChangeMark {
  readonly text: string;
  readonly tone: Tone;
  readonly icon?: LucideIcon;
}

/** Badges under a card's text that show how it changed and whether it has a merge conflict. */
export function CardMarks({ id }: { id: string }): ReactNode {
  const t = useT();
  const differences = useComparing((state) => state.differences?.cards.get(id));
  const isInConflict = useProject(({ conflicts }) => conflicts !== undefined && conflictingCardIds(conflicts).has(id));
  if (!differences && !isInConflict) return null;
  const marks = differences ? marksOf(differences, t) : [];
  if (isInConflict) marks.push({ text: t('merge.mark'), tone: 'error', icon: GitMerge });
  return (
    <span className={styles.marks}>
      {marks.map(({ text, tone, icon: Icon }) => (
        <span key={text} className={clsx(styles.mark, toneClass(tone))}>
          {Icon && <Icon aria-hidden />}
          {text}
        </span>
      ))}
    </span>
  );
}

function marksOf({ changes, gained, lost, previousClass }: CardDifferences, t: Translator): ChangeMark[] {
  const kinds = new Set(changes.map(({ of, kind }) => (of === 'link' ? 'links' : kind)));
  const marks = [...kinds].map((kind): ChangeMark => {
    if (kind === 'added') return { text: t('compare.topic.added'), tone: 'best', icon: Plus };
    if (kind !== 'moved') return { text: t(`compare.topic.${kind}`), tone: 'info', icon: Pencil };
    return {
      text: previousClass ? t('compare.from', { name: previousClass.base }) : t('compare.topic.moved'),
      tone: 'info',
      icon: MoveRight,
    };
  });
  const [worst] = gained;
  if (worst) marks.push({ text: t('compare.gained'), tone: worst.severity });
  else if (lost.length > 0) marks.push({ text: t('compare.lost'), tone: 'best' });
  return marks;
}

const conflictingCardIds = memoize(
  (conflicts: readonly Conflict[]) => new Set(conflicts.flatMap(({ at }) => (at[0] === 'requirements' ? [at[1]] : []))),
);
