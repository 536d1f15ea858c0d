import type { Progress } from '../../core/contract/progress';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';

export function progressJson({ classes }: Project, progress: Progress): object {
  return {
    total: progress.total,
    classes: classes.map(({ id, name, owner }) => ({ class: id, name, owner, ...progress.classes.get(id) })),
    assignees: [...progress.assignees].map(([owner, counts]) => ({ owner, counts })),
    requirements: [...progress.cards].map(([id, state]) => ({ id, state })),
  };
}

/** A line for each assignee, with a line under it for each of their classes. */
export function progressLines({ classes }: Project, progress: Progress, t: Translator): string[] {
  const names = new Set([...progress.assignees.keys(), ...classes.map(({ owner = '' }) => owner)]);
  return [...names].flatMap((name) => {
    const counts = progress.assignees.get(name);
    const heading = t('contract.label', { label: name || t('progress.unassigned') });
    const theirs = classes
      .filter(({ owner = '' }) => owner === name)
      .flatMap((each) => {
        const found = progress.classes.get(each.id);
        return found
          ? `    ${each.name}  ${t('progress.of-class', { state: t(`progress.${found.state}`), counts: t('progress.counts', found.counts) })}`
          : [];
      });
    return [heading + (counts ? t('progress.counts', counts) : ''), ...theirs];
  });
}
