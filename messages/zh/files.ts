import type { files as english } from '../en/files';
import type { Translation } from '../translation';
import { desktop } from './desktop';
import { disk } from './disk';

export const files: Translation<typeof english> = {
  ...disk,
  ...desktop,
};
