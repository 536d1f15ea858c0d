import type { simulate as english } from '../en/simulate';
import type { Translation } from '../translation';

export const simulate: Translation<typeof english> = {};
