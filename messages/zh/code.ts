import type { code as english } from '../en/code';
import type { Translation } from '../translation';
import { codeScan } from './code-scan';

export const code: Translation<typeof english> = { ...codeScan };
