import type { review as english } from '../en/review';
import type { Translation } from '../translation';

export const review: Translation<typeof english> = {};
