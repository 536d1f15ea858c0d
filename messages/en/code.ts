import { codeDrift } from './code-drift';
import { codeScan } from './code-scan';
import { codeSkeleton } from './code-skeleton';
import { codeView } from './code-view';

export const code = { ...codeScan, ...codeDrift, ...codeSkeleton, ...codeView };
