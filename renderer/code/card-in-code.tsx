import type { ReactNode } from 'react';
import { qualified } from '../../core/code/drift/drift';
import type { Scan } from '../../core/code/scan';
import { useT } from '../store/preferences';
import { ToneIcon } from '../ui/marks';
import { Hint, Section } from '../ui/section';
import { Acceptances } from './acceptances';
import { STANDING_TONES } from './standing-tones';
import { useCheck } from './use-check';

/** The inspector section that shows whether the scanned code matches this card. */
export function CardInCode({ id, scan }: { id: string; scan: Scan }): ReactNode {
  const t = useT();
  const { pairing, cards, drift } = useCheck(scan);
  const { standing, found } = cards.get(id) ?? {};
  if (!standing) return undefined;
  const cardDrift = drift.filter((each) => 'card' in each && each.card.id === id);
  return (
    <Section title={t('code.in-code')}>
      {cardDrift.length === 0 && (
        <p>
          <ToneIcon tone={STANDING_TONES[standing]} label="" /> {t(`code.standing.${standing}`)}
        </p>
      )}
      {found && <Hint>{`${qualified(found)} · ${found.member.file}:${found.member.line}`}</Hint>}
      {cardDrift.flatMap((each) => [
        <p key={each.message.id}>
          <ToneIcon tone={each.severity} /> {t(each.message)}
        </p>,
        <Acceptances key={`accept ${each.message.id}`} pairing={pairing} drift={each} />,
      ])}
    </Section>
  );
}
