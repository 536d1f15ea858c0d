import type { board as english } from '../en/board';
import type { Translation } from '../translation';

export const board: Translation<typeof english> = {};
