import type { rules as english } from '../en/rules';
import type { Translation } from '../translation';

export const rules: Translation<typeof english> = {};
