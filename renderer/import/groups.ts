import type { Entry, ImportPlan, KeptEntry } from '../../core/cards/planning/import-plan';
import type { Translator } from '../../messages/translator';

export type Choice = Exclude<Entry, KeptEntry>;

/** The entries under one title in the preview: the cards of a section, or the cards no longer in the document. */
export interface Group {
  readonly key: string;
  readonly title: string;
  readonly entries: readonly Choice[];
}

export function groupsOf({ entries }: ImportPlan, t: Translator): Group[] {
  const groups = new Map<string, Group & { entries: Choice[] }>();
  for (const entry of entries) {
    if (entry.kind === 'kept') continue;
    const key = entry.kind === 'gone' ? 'gone' : `§${entry.draft.section ?? ''}`;
    const title = entry.kind === 'gone' ? t('import.gone-group') : (entry.draft.section ?? t('import.no-section'));
    if (!groups.get(key)?.entries.push(entry)) groups.set(key, { key, title, entries: [entry] });
  }
  return [...groups.values()];
}
