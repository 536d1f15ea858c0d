import { codeDrift } from './code-drift';
import { codeScan } from './code-scan';
import { codeSkeleton } from './code-skeleton';

export const code = { ...codeScan, ...codeDrift, ...codeSkeleton };
