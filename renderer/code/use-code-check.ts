import { lru, memoize } from '../../core/memoize';
import { type CodeCheck, checkCode } from '../../core/scan/drift/check-code';
import type { CardInCode, Standing } from '../../core/scan/drift/drift';
import type { Scan } from '../../core/scan/scan';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { useProject } from '../store/project';
import type { Tone } from '../ui/marks';

export const STANDING_TONES: Readonly<Record<Standing, Tone>> = {
  kept: 'fine',
  drifted: 'warning',
  unchecked: 'unknown',
};

/** Says how a card stands against the code, and then what of it was not compared. */
export function standingLines({ standing, skipped, notCompared = [] }: CardInCode, t: Translator): [string, string?] {
  if (skipped) return [t('code.standing.skipped', skipped), t(skipped.reason)];
  const parts = notCompared.map((each) => t(each));
  return [t(`code.standing.${standing}`), parts.length > 0 ? t('code.not-compared', { parts }) : undefined];
}

const checkerOf = memoize((scan: Scan) => lru((project: Project) => checkCode(project, scan)));

/** Checks the open project against a scan. It reruns on every edit, so an accepted finding disappears at once. */
export const useCodeCheck = (scan: Scan): CodeCheck => useProject(checkerOf(scan));
