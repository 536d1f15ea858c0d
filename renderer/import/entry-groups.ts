import type { ImportEntry, ImportPlan, KeptEntry } from '../../core/import/planning/import-plan';
import type { Translator } from '../../messages/translator';

export type PreviewEntry = Exclude<ImportEntry, KeptEntry>;

/** The entries under one title in the preview: the cards of a section, or the cards no longer in the document. */
export interface EntryGroup {
  readonly key: string;
  readonly title: string;
  readonly entries: readonly PreviewEntry[];
}

export function entryGroupsOf({ entries }: ImportPlan, t: Translator): EntryGroup[] {
  const groups = new Map<string, EntryGroup & { entries: PreviewEntry[] }>();
  for (const entry of entries) {
    if (entry.kind === 'kept') continue;
    const key = entry.kind === 'gone' ? 'gone' : `§${entry.draft.section ?? ''}`;
    const title = entry.kind === 'gone' ? t('import.gone-group') : (entry.draft.section ?? t('import.no-section'));
    const group = groups.get(key) ?? { key, title, entries: [] };
    group.entries.push(entry);
    groups.set(key, group);
  }
  return [...groups.values()];
}
