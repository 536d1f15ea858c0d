import type { Requirement } from '../../schemas/requirement';

/** A card is in a class, set aside, or unplaced if it has neither field. */
export type Place = Pick<Requirement, 'placedIn' | 'skip'>;

export function placeOf({ placedIn, skip }: Place): Place {
  return { ...(placedIn !== undefined && { placedIn }), ...(skip !== undefined && { skip }) };
}
