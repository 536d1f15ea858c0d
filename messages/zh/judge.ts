import type { judge as english } from '../en/judge';
import type { Translation } from '../translation';

export const judge: Translation<typeof english> = {};
