import { clsx } from 'clsx';
import { Archive, ArchiveRestore, Link2, Merge, Split, Unlink2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import {
  type GoneEntry,
  type ImportPlan,
  joinEntries,
  type NewEntry,
  pairEntries,
  pairingCandidates,
  splitDraft,
  splitEntry,
  unpairEntry,
  withSkip,
  withTicks,
} from '../../core/import/planning/import-plan';
import { foldCase } from '../../core/text';
import type { PlainId } from '../../messages/translator';
import { useT } from '../store/preferences';
import { Button, IconButton } from '../ui/button';
import { Empty } from '../ui/empty';
import { Checkbox, SearchField } from '../ui/fields';
import { Chip } from '../ui/marks';
import { Popover } from '../ui/menu';
import { WindowedList } from '../ui/windowed-list';
import { type EntryGroup, entryGroupsOf, type PreviewEntry } from './entry-groups';
import styles from './import-preview.module.css';

interface EntryListProps {
  readonly plan: ImportPlan;
  /** The key of the only group to list. If it is undefined, all groups are listed. */
  readonly only: string | undefined;
  onRevise(plan: ImportPlan): void;
}

interface EntryListRow {
  readonly key: string;
  readonly group: EntryGroup;
  /** Undefined on a group's title row. */
  readonly entry?: PreviewEntry;
  readonly next?: PreviewEntry;
}

export function EntryList({ plan, only, onRevise }: EntryListProps): ReactNode {
  const t = useT();
  const rows = useMemo(
    () =>
      entryGroupsOf(plan, t)
        .filter(({ key }) => only === undefined || key === only)
        .flatMap((group): EntryListRow[] => [
          { key: group.key, group },
          ...group.entries.map((entry, at) => ({
            key: `${at} ${group.key}`,
            group,
            entry,
            next: group.entries[at + 1],
          })),
        ]),
    [plan, only, t],
  );
  if (rows.length === 0) {
    const what = plan.entries.length > 0 ? 'up-to-date' : 'nothing';
    return <Empty title={t(`import.${what}`)} hint={t(`import.${what}.hint`)} />;
  }
  return (
    <WindowedList items={rows} rowHeight={34} keyOf={({ key }) => key}>
      {({ group, entry, next }) =>
        entry ? (
          <EntryRow plan={plan} entry={entry} next={next} onRevise={onRevise} />
        ) : (
          <h3 className={styles.title}>{group.title}</h3>
        )
      }
    </WindowedList>
  );
}

interface EntryRowProps {
  readonly plan: ImportPlan;
  readonly entry: PreviewEntry;
  readonly next: PreviewEntry | undefined;
  onRevise(plan: ImportPlan): void;
}

function badgeOf(entry: PreviewEntry, plan: ImportPlan): PlainId | undefined {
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

function EntryRow({ plan, entry, next, onRevise }: EntryRowProps): ReactNode {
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
          {entry.kind === 'reworded' && <del>{entry.card.text}</del>}
          {entry.kind === 'gone' && entry.ticked ? <del>{text}</del> : text}
        </span>
      </Checkbox>
      {entry.kind !== 'gone' && entry.draft.className && <Chip>{entry.draft.className}</Chip>}
      {isAside && <Chip dashed>{t('import.set-aside')}</Chip>}
      {badge && <Chip>{t(badge)}</Chip>}
      {entry.kind === 'new' && <EntryActions plan={plan} entry={entry} next={next} onRevise={onRevise} />}
      {entry.kind === 'reworded' && (
        <Button
          small
          look="quiet"
          icon={Unlink2}
          title={t('import.unpair.hint')}
          onClick={() => onRevise(unpairEntry(plan, entry))}
        >
          {t('import.unpair')}
        </Button>
      )}
      {entry.kind === 'gone' && plan.entries.some(({ kind }) => kind === 'new') && (
        <Popover
          key={entry.card.id}
          label={t('import.pair.title', { id: entry.card.id })}
          trigger={
            <Button small look="quiet" icon={Link2}>
              {t('import.pair')}
            </Button>
          }
        >
          <PairChoices plan={plan} gone={entry} onRevise={onRevise} />
        </Popover>
      )}
    </div>
  );
}

const MAX_CHOICES = 8;

/** The new passages that a card without one could be paired with. */
function PairChoices({
  plan,
  gone,
  onRevise,
}: Pick<EntryRowProps, 'plan' | 'onRevise'> & { gone: GoneEntry }): ReactNode {
  const t = useT();
  const [search, setSearch] = useState('');
  const candidates = useMemo(() => pairingCandidates(plan, gone), [plan, gone]);
  const found = candidates.filter(({ draft }) => foldCase(draft.text).includes(foldCase(search)));
  return (
    <div className={styles.pairing}>
      <h3>{t('import.pair.title', { id: gone.card.id })}</h3>
      {candidates.length > MAX_CHOICES && (
        <SearchField
          label={t('import.pair.search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {found.slice(0, MAX_CHOICES).map((entry, index) => (
        <button
          key={index}
          type="button"
          title={entry.draft.text}
          onClick={() => onRevise(pairEntries(plan, gone, entry))}
        >
          {entry.draft.text}
        </button>
      ))}
      {found.length > MAX_CHOICES && <p>{t('compare.more', { count: found.length - MAX_CHOICES })}</p>}
    </div>
  );
}

function EntryActions({ plan, entry, next, onRevise }: EntryRowProps & { entry: NewEntry }): ReactNode {
  const t = useT();
  return (
    <div className={styles.actions}>
      <IconButton
        small
        icon={Merge}
        label={t('import.join')}
        disabled={next?.kind !== 'new'}
        onClick={() => next?.kind === 'new' && onRevise(joinEntries(plan, entry, next))}
      />
      <IconButton
        small
        icon={Split}
        label={t('import.split')}
        disabled={splitDraft(plan, entry.draft).length < 2}
        onClick={() => onRevise(splitEntry(plan, entry))}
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
