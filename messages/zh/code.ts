import type { code as english } from '../en/code';
import type { Translation } from '../translation';

export const code: Translation<typeof english> = {};
