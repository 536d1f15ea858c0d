import type { ReactNode } from 'react';
import { useT } from '../store/preferences';
import { Hint, Section } from '../ui/section';
import type { Differences } from './differences-of';
import { useComparisonReport } from './report-list';

/** The inspector section that shows how a card differs from the earlier project. */
export function CardChanges({
  id,
  name,
  differences,
}: {
  id: string;
  name: string;
  differences: Differences;
}): ReactNode {
  const t = useT();
  const { describe } = useComparisonReport(differences);
  const lines = differences.cards.get(id)?.changes.map((change) => {
    const value = describe(change).detail ?? '';
    const isPlain = change.of === 'requirement' && change.field.length === 0;
    return isPlain ? t('compare.field', { name: t(`compare.topic.${change.kind}`), value }) : value;
  });
  if (!lines?.length) return null;
  return (
    <Section title={t('compare.since', { name })}>
      {[...new Set(lines)].map((line) => (
        <Hint key={line}>{line}</Hint>
      ))}
    </Section>
  );
}
