import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { cachedLately } from '../cached-lately';

/** As a list, which can be compared with the one before an edit far sooner than a Map. */
export const requirementsInOrder = cachedLately((requirements: Project['requirements']): readonly Requirement[] => [
  ...requirements.values(),
]);
