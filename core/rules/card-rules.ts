import { compoundRequirement } from './card/compound-requirement';
import { duplicateRequirement } from './card/duplicate-requirement';
import { missingState } from './card/missing-state';
import { staleWaiver } from './card/stale-waiver';
import { unchecked } from './card/unchecked';
import { unplaced } from './card/unplaced';
import { vagueRequirement } from './card/vague-requirement';
import type { CardRule } from './rule';

/** The rules about a card's wording and status. `staleWaiver` must be last, since it looks at the others' findings. */
export const CARD_RULES: readonly CardRule[] = [
  duplicateRequirement,
  missingState,
  vagueRequirement,
  compoundRequirement,
  unplaced,
  unchecked,
  staleWaiver,
];
