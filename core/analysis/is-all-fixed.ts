import type { Project } from '../../schemas/project';
import { lru } from '../memoize';
import { guesserFor } from '../suggest/learning/guesser';
import { Analyser, analyse } from './analyse';

/** Whether nothing is left to fix. An error that is waived, or whose rule is turned down or off, would still break. */
export const isAllFixed = lru((project: Project): boolean => {
  const { findings, waived } = analyse(project);
  if (findings.some(({ rule, severity }) => severity !== 'info' || rule === 'unchecked')) return false;
  if (waived.some(({ severity }) => severity === 'error')) return false;
  if (!project.severities) return true;
  // An analyser of its own leaves the shared one with the cards that it has judged.
  const usual = new Analyser().analyse({ ...project, severities: undefined }, guesserFor(project));
  return [...usual.findings, ...usual.waived].every(
    ({ rule, severity }) => severity !== 'error' && rule !== 'unchecked',
  );
});
