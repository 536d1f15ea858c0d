import type { guess as english } from '../en/guess';
import type { Translation } from '../translation';

export const guess: Translation<typeof english> = {};
