import type { ReactNode } from 'react';
import { qualifiedName } from '../../core/scan/drift/drift';
import { placeText, type Scan } from '../../core/scan/scan';
import { useT } from '../store/preferences';
import { ToneIcon } from '../ui/marks';
import { Hint, Section } from '../ui/section';
import { AcceptButtons } from './accept-buttons';
import { standingLines, toneOfCard, useCodeCheck } from './use-code-check';

/** The inspector section that shows whether the scanned code matches this card. */
export function CardInCode({ id, scan }: { id: string; scan: Scan }): ReactNode {
  const t = useT();
  const check = useCodeCheck(scan);
  const { pairing, cards, drift } = check;
  const inCode = cards.get(id);
  if (!inCode) return undefined;
  const { found } = inCode;
  const [verdict, caveat] = standingLines(check, id, t);
  const cardDrift = drift.filter((each) => 'card' in each && each.card.id === id);
  return (
    <Section title={t('code.page.progress')}>
      {cardDrift.length === 0 && (
        <p>
          <ToneIcon tone={toneOfCard(check, id)} label="" /> {verdict}
        </p>
      )}
      {found && (
        <Hint>{`${qualifiedName(found)} · ${placeText({ file: found.member.file, line: found.member.line })}`}</Hint>
      )}
      {caveat && <Hint>{caveat}</Hint>}
      {cardDrift.flatMap((each) => [
        <p key={each.message.id}>
          <ToneIcon tone={each.severity} /> {t(each.message)}
        </p>,
        <AcceptButtons key={`accept ${each.message.id}`} pairing={pairing} drift={each} />,
      ])}
    </Section>
  );
}
