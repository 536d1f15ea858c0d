import type { exporting as english } from '../en/export';
import type { Translation } from '../translation';

export const exporting: Translation<typeof english> = {};
