import { lru, memoize } from '../../core/memoize';
import { type CodeCheck, checkCode } from '../../core/scan/drift/check-code';
import type { Standing } from '../../core/scan/drift/drift';
import type { Scan } from '../../core/scan/scan';
import type { Project } from '../../schemas/project';
import { useProject } from '../store/project';
import type { Tone } from '../ui/marks';

export const STANDING_TONES: Readonly<Record<Standing, Tone>> = {
  kept: 'fine',
  drifted: 'warning',
  unchecked: 'unknown',
};

const checkerOf = memoize((scan: Scan) => lru((project: Project) => checkCode(project, scan)));

/** Checks the open project against a scan. It reruns on every edit, so an accepted finding disappears at once. */
export const useCodeCheck = (scan: Scan): CodeCheck => useProject(checkerOf(scan));
