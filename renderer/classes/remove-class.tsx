import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { classRemoval, heirOf } from '../../core/edits/class-removal';
import { classById } from '../../core/project/classes';
import { childrenOf } from '../../core/project/hierarchy';
import { cardsIn } from '../../core/project/inheritance';
import { type Message, message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { openLiveDialog } from '../ui/live-dialog';
import { Hint } from '../ui/section';
import { classSubject } from './class-subject';
import styles from './classes.module.css';

function fateOfCards(project: Project, removed: ProjectClass): Message {
  const count = cardsIn(project, removed).length;
  const heir = heirOf(project, removed);
  if (count === 0) return message('class.remove.empty');
  return heir ? message('class.remove.to-heir', { count, name: heir.name }) : message('class.remove.hint', { count });
}

export async function confirmRemoval(id: string | undefined): Promise<void> {
  const asked = classById(currentProject(), id);
  if (!asked) return;
  const removed = await openLiveDialog<ProjectClass, ProjectClass>(classSubject(asked), (projectClass, close) => (
    <RemovalDialog projectClass={projectClass} close={close} />
  ));
  if (removed) edit(classRemoval(currentProject(), removed));
}

function RemovalDialog({
  projectClass,
  close,
}: {
  projectClass: ProjectClass;
  close(removed?: ProjectClass): void;
}): ReactNode {
  const t = useT();
  const project = useProject();
  const children = childrenOf(project, projectClass).map(({ name }) => name);
  const actions = (
    <>
      <Button onClick={() => close()}>{t('app.cancel')}</Button>
      <Button look="danger" onClick={() => close(projectClass)}>
        {t('class.remove')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('class.remove.question', { name: projectClass.name })} actions={actions}>
      <p>{t(fateOfCards(project, projectClass))}</p>
      {children.length > 0 && <p>{t('class.remove.children', { names: children.join(', ') })}</p>}
    </Dialog>
  );
}

/** Removing a parent changes other classes too, so only that asks first. */
export function RemoveClass({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const project = useProject();
  const isParent = childrenOf(project, projectClass).length > 0;
  const remove = (): unknown =>
    isParent ? confirmRemoval(projectClass.id) : edit(classRemoval(project, projectClass));
  return (
    <div className={styles.list}>
      <Button look="danger" icon={Trash2} onClick={remove}>
        {t('class.remove')}
      </Button>
      {cardsIn(project, projectClass).length > 0 && <Hint>{t(fateOfCards(project, projectClass))}</Hint>}
    </div>
  );
}
