import type { Standing } from '../../core/code/drift/drift';
import type { Tone } from '../ui/marks';

export const STANDING_TONES: Readonly<Record<Standing, Tone>> = {
  kept: 'fine',
  drifted: 'warning',
  unchecked: 'unknown',
};
