import type { Analysis, Assessment, Finding } from './analysis';
import { rankOf } from './severity';

/** The project's own findings and the cards', the worst first, and among equals in the project's order. */
export function listFindings(own: readonly Finding[], cards: Iterable<Assessment>): Omit<Analysis, 'cards'> {
  const ranks: Finding[][] = [];
  const waived: Finding[] = [];
  const file = (finding: Finding): void => {
    const rank = rankOf(finding);
    if (finding.waiver) waived.push(finding);
    else if (!ranks[rank]?.push(finding)) ranks[rank] = [finding];
  };
  own.forEach(file);
  for (const { findings } of cards) for (const finding of findings) file(finding);
  return { findings: ranks.reduce((all, rank) => all.concat(rank), []), waived };
}
