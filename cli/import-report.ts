import { LEFT_OUT_REASONS } from '../core/cards/draft';
import { type Entry, type ImportPlan, tallyOf } from '../core/cards/planning/import-plan';
import type { Translator } from '../messages/translator';

/** Summarises the import of one document. For a new version of a document, it lists each card that changed. */
export function importReport(plan: ImportPlan, t: Translator): string[] {
  const { name } = plan.document;
  const { added, setAside, reworded, kept, gone, deleted } = tallyOf([plan]);
  if (plan.replaces !== undefined || kept + reworded > 0) {
    const summary = t('import.cli.updated', { name, added, reworded, gone: gone + deleted, kept });
    return [summary, ...plan.entries.flatMap((entry) => lineOf(entry, t) ?? []).map((line) => `  ${line}`)];
  }
  const reasons = LEFT_OUT_REASONS.flatMap((reason) => {
    const { length } = plan.leftOut.filter((each) => each.reason === reason);
    return length > 0 ? [`${t(`import.reason.${reason}`)} (${length})`] : [];
  });
  const summary = t('import.cli.added', { name, count: added, setAside });
  return reasons.length > 0 ? [summary, t('import.cli.left-out', { reasons })] : [summary];
}

function lineOf(entry: Entry, t: Translator): string | undefined {
  switch (entry.kind) {
    case 'kept':
      return undefined;
    case 'new':
      return entry.ticked ? `+ ${t('import.kind.new')}: ${entry.draft.text}` : undefined;
    case 'reworded':
      return `~ ${entry.change.id} ${t(`import.kind.${entry.ticked ? 'reworded' : 'own-wording'}`)}: ${entry.was} → ${entry.draft.text}`;
    case 'gone':
      return `- ${entry.card.id} ${t(`import.kind.${entry.ticked ? 'deleted' : 'gone'}`)}: ${entry.card.text}`;
  }
}
