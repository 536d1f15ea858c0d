import { memo, type ReactNode, useEffect, useState } from 'react';
import type { Assessment } from '../../core/rules/finding';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import { NeedsEditor } from './needs-editor';

/** The needs stand at this place among the sections, and "Why" is the last that is seldom below the fold. */
const ORDER = { needs: 20, lastUpper: 40 };
const PAUSE_MS = 100;

/**
 * What the features add to a card's inspector. Each section starts afresh for another card. The lower ones follow after a
 * pause, so that a key that places a card, or types a letter, shows its result first.
 */
export function CardSections({ card }: { card: Assessment }): ReactNode {
  const { id } = card.requirement;
  const [settled, setSettled] = useState(card);
  useEffect(() => {
    const pause = setTimeout(() => setSettled(card), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [card]);
  return (
    <>
      <Sections key={`first ${id}`} card={card} after={0} upTo={ORDER.needs} />
      <NeedsEditor cards={[card]} />
      <Sections key={`upper ${id}`} card={card} after={ORDER.needs} upTo={ORDER.lastUpper} />
      {settled.requirement.id === id && (
        <Sections card={settled} after={ORDER.lastUpper} upTo={Number.POSITIVE_INFINITY} />
      )}
    </>
  );
}

const Sections = memo(function Sections({
  card,
  after,
  upTo,
}: {
  card: Assessment;
  after: number;
  upTo: number;
}): ReactNode {
  return (
    <Contributions of={features.cardSections.filter(({ order }) => order > after && order <= upTo)} props={{ card }} />
  );
});
