import type { Edit } from '../../schemas/edit';

/** The two mistakes that `edit-types.test.ts` must find. */
export const mistakes = (owner: string | undefined): Edit[] => [
  { type: 'change-requirements', changes: [{ id: 'R-1', placedIn: undefined }] },
  { type: 'change-class', change: { id: 'hud', owner } },
];
