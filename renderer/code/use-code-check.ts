import type { CardProgress, ClassProgress } from '../../core/contract/progress';
import { lru, memoize } from '../../core/memoize';
import { type CodeCheck, checkCode } from '../../core/scan/drift/check-code';
import { progressOf } from '../../core/scan/drift/progress-of';
import type { Scan } from '../../core/scan/scan';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { useProject } from '../store/project';
import type { Tone } from '../ui/marks';

export const PROGRESS_TONES: Readonly<Record<ClassProgress, Tone>> = {
  'not-started': 'unknown',
  stub: 'info',
  'partly-built': 'info',
  built: 'fine',
  drifted: 'warning',
  unchecked: 'unknown',
};

const stateOf = (check: CodeCheck, id: string): CardProgress => progressOf(check).cards.get(id) ?? 'unchecked';

export const toneOfCard = (check: CodeCheck, id: string): Tone => PROGRESS_TONES[stateOf(check, id)];

/** Says how a card stands against the code, and then what of it was not compared. */
export function standingLines(check: CodeCheck, id: string, t: Translator): [string, string?] {
  const { skipped, notCompared = [] } = check.cards.get(id) ?? {};
  if (skipped) return [t('code.standing.skipped', skipped), t(skipped.reason)];
  const parts = notCompared.map((each) => t(each));
  return [t(`code.standing.${stateOf(check, id)}`), parts.length > 0 ? t('code.not-compared', { parts }) : undefined];
}

export const checkerOf = memoize((scan: Scan) => lru((project: Project) => checkCode(project, scan)));

/** Checks the open project against a scan. It reruns on every edit, so an accepted finding disappears at once. */
export const useCodeCheck = (scan: Scan): CodeCheck => useProject(checkerOf(scan));
