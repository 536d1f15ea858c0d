import { type ReactNode, useMemo } from 'react';
import { type ImportEntry, type ImportPlan, withTicks } from '../../core/import/planning/import-plan';
import { useT } from '../store/preferences';
import { WindowedList } from '../ui/windowed-list';
import { entryGroupsOf, type PreviewEntry } from './entry-groups';
import styles from './import-preview.module.css';

interface Props {
  readonly plan: ImportPlan;
  onRevise(plan: ImportPlan): void;
  /** The key of the only group that is listed. If it is undefined, all groups are listed. */
  readonly only: string | undefined;
  onOnly(group: string | undefined): void;
}

export function SectionList({ plan, onRevise, only, onOnly }: Props): ReactNode {
  const t = useT();
  const groups = useMemo(() => entryGroupsOf(plan, t), [plan, t]);
  // Ticking a removed card's entry deletes the card, so "all" leaves those entries out.
  const all = groups.flatMap(({ entries }) => entries).filter(({ kind }) => kind !== 'gone');

  const tickBox = (entries: readonly PreviewEntry[], label: string): ReactNode => {
    const ticked = entries.filter((entry) => entry.ticked).length;
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={ticked === entries.length}
        ref={(box) => {
          if (box) box.indeterminate = ticked > 0 && ticked < entries.length;
        }}
        onChange={({ target }) => {
          const chosen = new Set<ImportEntry>(entries);
          onRevise(withTicks(plan, (entry) => chosen.has(entry), target.checked));
        }}
      />
    );
  };

  return (
    <>
      {all.length > 0 && (
        <div className={styles.allSections}>
          {tickBox(all, t('import.all-sections'))}
          <button type="button" aria-pressed={only === undefined} onClick={() => onOnly(undefined)}>
            {t('import.all-sections')}
          </button>
          <span>{all.length}</span>
        </div>
      )}
      <WindowedList items={groups} rowHeight={28} keyOf={({ key }) => key}>
        {({ key, title, entries }) => (
          <div className={styles.section}>
            {tickBox(entries, title)}
            <button
              type="button"
              title={title}
              aria-pressed={key === only}
              onClick={() => onOnly(key === only ? undefined : key)}
            >
              {title}
            </button>
            <span>{entries.length}</span>
          </div>
        )}
      </WindowedList>
    </>
  );
}
