import type { maps as english } from '../en/maps';
import type { Translation } from '../translation';

export const maps: Translation<typeof english> = {
  'maps.chosen': '显示的地图',
};
