import { clsx } from 'clsx';
import { Archive, ArchiveRestore, Merge, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportPlan, NewEntry } from '../../core/cards/planning/import-plan';
import { joined, partsOf, split, withSkip, withTicks } from '../../core/cards/planning/revise-plan';
import type { PlainId } from '../../messages/translator';
import { useT } from '../store/preferences';
import { IconButton } from '../ui/button';
import { Checkbox } from '../ui/fields';
import { Chip } from '../ui/marks';
import type { Choice } from './groups';
import styles from './import-preview.module.css';

interface Props {
  readonly plan: ImportPlan;
  readonly entry: Choice;
  readonly next: Choice | undefined;
  onRevise(plan: ImportPlan): void;
}

function badgeOf(entry: Choice, plan: ImportPlan): PlainId | undefined {
  switch (entry.kind) {
    case 'gone':
      return entry.ticked ? 'import.will-delete' : 'import.will-keep';
    case 'reworded':
      return entry.ticked ? 'import.kind.reworded' : 'import.keeps-wording';
    case 'new':
      if (entry.wasDeclined) return 'import.declined';
      return plan.replaces === undefined ? undefined : 'import.kind.new';
  }
}

export function EntryRow({ plan, entry, next, onRevise }: Props): ReactNode {
  const t = useT();
  const badge = badgeOf(entry, plan);
  const { id, text } =
    entry.kind === 'gone' ? entry.card : { ...entry.draft, ...(entry.kind === 'reworded' && entry.change) };
  const isAside = entry.kind === 'new' && entry.skip;
  const isFaint = isAside || (entry.kind === 'new' && !entry.ticked);
  return (
    <div className={clsx(styles.entry, isFaint && styles.faint)} data-entry={entry.kind}>
      <Checkbox
        checked={entry.ticked}
        onChange={(ticked) => onRevise(withTicks(plan, (each) => each === entry, ticked))}
      >
        <span className={styles.text}>
          {id !== undefined && <code>{id}</code>}
          {entry.kind === 'reworded' && <del>{entry.was}</del>}
          {entry.kind === 'gone' && entry.ticked ? <del>{text}</del> : text}
        </span>
      </Checkbox>
      {entry.kind !== 'gone' && entry.draft.className && <Chip>{entry.draft.className}</Chip>}
      {isAside && <Chip dashed>{t('import.set-aside')}</Chip>}
      {badge && <Chip>{t(badge)}</Chip>}
      {entry.kind === 'new' && <Actions plan={plan} entry={entry} next={next} onRevise={onRevise} />}
    </div>
  );
}

function Actions({ plan, entry, next, onRevise }: Props & { entry: NewEntry }): ReactNode {
  const t = useT();
  return (
    <div className={styles.actions}>
      <IconButton
        small
        icon={Merge}
        label={t('import.join')}
        disabled={next?.kind !== 'new'}
        onClick={() => next?.kind === 'new' && onRevise(joined(plan, entry, next))}
      />
      <IconButton
        small
        icon={Split}
        label={t('import.split')}
        disabled={partsOf(plan, entry.draft).length < 2}
        onClick={() => onRevise(split(plan, entry))}
      />
      <IconButton
        small
        icon={entry.skip ? ArchiveRestore : Archive}
        label={t(entry.skip ? 'import.bring-back' : 'import.put-aside')}
        onClick={() => onRevise(withSkip(plan, entry, !entry.skip))}
      />
    </div>
  );
}
