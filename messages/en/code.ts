import { codeScan } from './code-scan';

export const code = { ...codeScan };
