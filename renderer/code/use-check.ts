import { cached } from '../../core/cached';
import { cachedLately } from '../../core/cached-lately';
import { type CodeCheck, checkCode } from '../../core/code/drift/check-code';
import type { Scan } from '../../core/code/scan';
import type { Project } from '../../schemas/project';
import { useProject } from '../store/project';

const checkerOf = cached((scan: Scan) => cachedLately((project: Project) => checkCode(project, scan)));

/** Checks the open project against a scan. It reruns on every edit, so an accepted finding disappears at once. */
export const useCheck = (scan: Scan): CodeCheck => useProject(checkerOf(scan));
