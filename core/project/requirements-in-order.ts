import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { cachedLately } from '../cached-lately';

/** The cards as an array, which is much faster than a Map to compare with the one before an edit. */
export const requirementsInOrder = cachedLately((requirements: Project['requirements']): readonly Requirement[] => [
  ...requirements.values(),
]);
