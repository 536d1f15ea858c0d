import { dequal } from 'dequal';
import type { Requirement } from '../../schemas/requirement';

const agreedPart = ({ text, placedIn, skip, needs }: Requirement): unknown[] => [text, placedIn, skip, needs];

/** Whether a card has the wording, the place and the needs of a version that the team agreed to. */
export function isAsAgreed(card: Requirement, version: Requirement | undefined): boolean {
  return version?.status === 'agreed' && dequal(agreedPart(card), agreedPart(version));
}
