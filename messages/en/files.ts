import { desktop } from './desktop';
import { disk } from './disk';

export const files = {
  ...disk,
  ...desktop,
};
