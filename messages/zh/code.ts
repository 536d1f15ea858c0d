import type { code as english } from '../en/code';
import type { Translation } from '../translation';
import { codeDrift } from './code-drift';
import { codeScan } from './code-scan';
import { codeSkeleton } from './code-skeleton';
import { codeView } from './code-view';

export const code: Translation<typeof english> = { ...codeScan, ...codeDrift, ...codeSkeleton, ...codeView };
