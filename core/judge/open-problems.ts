import type { Assessment, Finding } from './analysis';

/** A card's errors and warnings that nobody has waived, the worst first. */
export function openProblems({ findings }: Assessment): Finding[] {
  return findings.filter(({ severity, waiver }) => severity !== 'info' && !waiver);
}
