import type { importing as english } from '../en/import';
import type { Translation } from '../translation';

export const importing: Translation<typeof english> = {};
