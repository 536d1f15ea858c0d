import type { Folder, Slot } from './arrangement';

/** Sizes are in board units, which are pixels unless the board must shrink to fit. */
export const ROW = 23;
export const TITLE = 44;
export const COMPACT_TITLE = 24;
export const HEADING = 24;
export const GAP = 8;
const TIGHT_GAP = 3;
/** Docked classes overlap by this much, so that they share a border. */
export const BORDER = 1;
/** The least that an unfolded class has below its title. */
export const LEAST_BODY = 2 * ROW;

/** One class, or the heading of a folder, in a stack. */
export type Item = Slot | Folder;
export type IsUnfolded = (slot: Slot) => boolean;

export const isSlot = (item: Item): item is Slot => 'role' in item;
export const isDocked = ({ role }: Slot): boolean => role === 'part' || role === 'parent';
export const titleHeightOf = (role: Slot['role']): number => (role === 'framework' ? TITLE : COMPACT_TITLE);

export function gapAbove(item: Item, at: number): number {
  if (at === 0 || !isSlot(item)) return 0;
  if (isDocked(item)) return -BORDER;
  return item.role === 'framework' ? GAP : TIGHT_GAP;
}

export function leastHeightOf(item: Item, isUnfolded: IsUnfolded): number {
  if (!isSlot(item)) return HEADING;
  return titleHeightOf(item.role) + (isUnfolded(item) ? LEAST_BODY : 0);
}

export function leastHeightOfStack(items: readonly Item[], isUnfolded: IsUnfolded): number {
  return items.reduce((height, item, at) => height + gapAbove(item, at) + leastHeightOf(item, isUnfolded), 0);
}
