import type { rulesView as english } from '../en/rules-view';
import type { Translation } from '../translation';

export const rulesView: Translation<typeof english> = {};
