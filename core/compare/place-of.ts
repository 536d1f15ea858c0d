import type { Requirement } from '../../schemas/requirement';

/** Where a card is: in a class, set aside, or with neither field still to place. */
export type Place = Pick<Requirement, 'placedIn' | 'skip'>;

export function placeOf({ placedIn, skip }: Place): Place {
  return { ...(placedIn !== undefined && { placedIn }), ...(skip !== undefined && { skip }) };
}
