import type { diagrams as english } from '../en/diagrams';
import type { Translation } from '../translation';

export const diagrams: Translation<typeof english> = {};
