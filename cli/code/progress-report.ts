import type { Progress } from '../../core/contract/progress';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';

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
  const classLine = ({ id, name }: ProjectClass): string[] => {
    const found = progress.classes.get(id);
    if (!found) return [];
    const state = t(`progress.${found.state}`);
    const isMixed = Object.values(found.counts).filter(Boolean).length > 1;
    const counts = t('progress.counts', found.counts);
    return [`    ${name}  ${isMixed ? t('progress.of-class', { state, counts }) : state}`];
  };
  const names = new Set([...progress.assignees.keys(), ...classes.map(({ owner = '' }) => owner)]);
  return [...names].flatMap((name) => {
    const counts = progress.assignees.get(name);
    const heading = t('contract.label', { label: name || t('progress.unassigned') });
    const theirs = classes.filter(({ owner = '' }) => owner === name);
    return [heading + (counts ? t('progress.counts', counts) : ''), ...theirs.flatMap(classLine)];
  });
}
