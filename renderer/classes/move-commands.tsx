import type { ReactNode } from 'react';
import { groupBy } from '../../core/collections';
import { place } from '../../core/edits/place';
import { classOf } from '../../core/project/classes';
import { childrenOf } from '../../core/project/hierarchy';
import { message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Command } from '../commands/command';
import { useT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { selectedCards } from '../store/selection';
import { isInView } from '../store/view';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { openLiveDialog } from '../ui/live-dialog';

function holderOf(project: Project, id: string): ProjectClass | undefined {
  const card = project.requirements.get(id);
  return card && classOf(project, card);
}

/** Each selected card goes to the parent of its own class. */
function movesUp(): Edit[] {
  const byParent = groupBy(selectedCards(), (id) => holderOf(currentProject(), id)?.parent);
  return [...byParent].flatMap(([parent, ids]) => (parent === undefined ? [] : [place(ids, parent)]));
}

/** The subclasses of the one class that holds every selected card. */
function subclassesBelow(project: Project): readonly ProjectClass[] {
  const [holder, ...others] = new Set(selectedCards().map((id) => holderOf(project, id)));
  return holder && others.length === 0 ? childrenOf(project, holder) : [];
}

async function moveDown(): Promise<void> {
  const [first, second] = subclassesBelow(currentProject());
  const find = (project: Project): readonly ProjectClass[] | undefined =>
    subclassesBelow(project).length > 0 ? subclassesBelow(project) : undefined;
  const target = second
    ? await openLiveDialog<readonly ProjectClass[], ProjectClass>(
        { find, gone: message('cards.move-down.gone') },
        (choices, close) => <SubclassDialog choices={choices} close={close} />,
      )
    : first;
  if (target) edit(place(selectedCards(), target.id));
}

function SubclassDialog({
  choices,
  close,
}: {
  choices: readonly ProjectClass[];
  close(chosen: ProjectClass): void;
}): ReactNode {
  const t = useT();
  return (
    <Dialog title={t('cards.move-down.title')}>
      {choices.map((each) => (
        <Button key={each.id} onClick={() => close(each)}>
          {each.name}
        </Button>
      ))}
    </Dialog>
  );
}

const hasSubclasses = (): boolean => currentProject().classes.some(({ parent }) => parent !== undefined);
const showsCards = (): boolean => isInView('board') || isInView('table');

export const moveCommands: readonly Command[] = [
  {
    id: 'card.move-up',
    label: 'cards.move-up',
    menu: ['card', 33],
    listed: hasSubclasses,
    when: () => showsCards() && movesUp().length > 0,
    perform: () => edit(movesUp()),
  },
  {
    id: 'card.move-down',
    label(t) {
      const [first, second] = subclassesBelow(currentProject());
      return first && !second ? t('cards.move-down.to', { name: first.name }) : t('cards.move-down');
    },
    menu: ['card', 34],
    listed: hasSubclasses,
    when: () => showsCards() && subclassesBelow(currentProject()).length > 0,
    perform: moveDown,
  },
];
