import { disk } from './disk';

export const files = {
  ...disk,
};
