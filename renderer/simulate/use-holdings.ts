import { cachedLately } from '../../core/cached-lately';
import { analyse } from '../../core/judge/analyse';
import type { Assessment } from '../../core/judge/analysis';
import { type Holding, holdingsOf } from '../../core/simulate/holdings';
import type { Project } from '../../schemas/project';
import { useProject } from '../store/project';

const assessedHoldings = cachedLately((project: Project) => holdingsOf(project, analyse(project).cards.values()));

export const useHoldings = (): readonly Holding<Assessment>[] => useProject(assessedHoldings);
